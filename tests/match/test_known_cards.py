"""Cards that a record states beyond a seat's view are used, or refused, and never dropped."""

import json
import random
from collections import Counter

import pytest

import kartentisch as kt
from kartentisch.cli.analyse import analyse
from tests.support.positions import as_seen_by, every_table, positions, record_of, schlag

SCHLAG_HANDS = ["7D KD 9S AS 8H TH QC JH", "JC JS ? ? ? ? ? ?", None, None]
JACKS = record_of("kalter-schlag", {"hands": SCHLAG_HANDS})


def notes(hands=(None, None), **more):
    deal = {"hands": ["8 10 9 12 1 5 2 7 3 3", *hands], "reserves": ["10 4", "11 2", "10 4"]}
    return record_of("krass-kariert", deal | more)


def analysis(record, tmp_path, capsys, as_json=True):
    (tmp_path / "notes.json").write_text(json.dumps(record))
    analyse(tmp_path / "notes.json", 0, None, 64, as_json)
    return json.loads(capsys.readouterr().out) if as_json else capsys.readouterr().out


def test_a_sample_keeps_the_known_cards_and_deals_the_others_evenly():
    hands = [kt.sample(JACKS, seed).record()["deals"][0]["hands"] for seed in range(440)]
    assert all({"JC", "JS"} < set(each[1].split()) for each in hands)
    holders = Counter(seat for each in hands for seat in range(4) if "JD" in each[seat])
    assert [holders[seat] for seat in range(4)] == pytest.approx([0, 120, 160, 160], abs=30)


@every_table
def test_a_sample_has_every_card_and_move_that_random_notes_state(game, seats):
    rng = random.Random(0)
    for match in positions(game, seats, seed=5):
        record, whole = as_seen_by(match, 0), match.record()
        last, real = record["deals"][-1], whole["deals"][-1]
        for seat in range(1, seats):
            share = rng.choice([0, 0.3, 1])
            last["hands"][seat] = [
                c if rng.random() < share else "?" for c in real["hands"][seat].split()
            ]
        if "pile" in real and rng.random() < 0.5:
            last |= {"pile": real["pile"].split()[:4], "moves": real["moves"]}
        sampled = kt.sample(record, rng.getrandbits(32))
        deal = sampled.record()["deals"][len(record["deals"]) - 1]
        assert sampled.events(None) == match.events(None)
        for stated, dealt in zip(last["hands"][1:], deal["hands"][1:], strict=True):
            assert Counter(stated) - Counter(dealt.split()) == Counter({"?": stated.count("?")})
            assert "?" in stated or stated == dealt.split() or game == "kalter-schlag"
        if isinstance(last.get("pile"), list):
            assert (deal["pile"].split()[:4], deal["moves"]) == (last["pile"], real["moves"])


def test_an_order_that_cannot_allow_the_moves_is_refused():
    record = notes(["6 8 1 7 12 10 X S 6 9", None], moves="1@5 R11 R4 7 R2 R10 2 6-6")
    with pytest.raises(kt.BadRecord, match="cards of seat 1 lie as written"):
        kt.sample(record)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (JACKS, "seat 1 has JC JS"),
        (notes([None, "S ? ? ? ? ? ? ? ? ?"]), "seat 2 has S"),
        (notes(pile="? X"), "the pile has X"),
        (notes(moves="7 D R4 +6@1", pile="6 5 X"), "the pile has X"),
    ],
)
def test_a_view_refuses_cards_that_it_cannot_hold(record, words):
    with pytest.raises(kt.BadRecord, match=words) as caught:
        kt.View.from_record(record, 0)
    assert caught.value.code == "known-cards"


def test_known_cards_that_have_been_played_fit_into_a_view():
    record = record_of("kalter-schlag", {"hands": SCHLAG_HANDS, "moves": "JH JC JD 7C JS"})
    assert kt.View.from_record(record, 0).hand_sizes == (7, 6, 7, 7)


def test_the_analysis_uses_known_cards_in_schlag(tmp_path, capsys):
    beliefs = analysis(JACKS, tmp_path, capsys)["beliefs"]
    assert beliefs["JC"] == beliefs["JS"] == [0, 1, 0, 0]
    assert 0.1 < beliefs["JD"][1] < 0.5
    assert "Known from the record: seat 1 has JC JS." in analysis(JACKS, tmp_path, capsys, False)


def test_with_three_hands_known_the_values_are_those_of_the_real_cards(tmp_path, capsys):
    match = schlag()
    while match.turn or len(match.view(0).hand) > 2:
        match.play(match.legal_moves()[0])
    record = match.record()
    assert "only what the seat could see" in analysis(record, tmp_path, capsys, as_json=False)
    record["deals"][0]["hands"][3] = None
    report = analysis(record, tmp_path, capsys)
    assert all(card in match.view(each.index(1)).hand for card, each in report["beliefs"].items())
    for value in report["values"]:
        played = match.copy()
        played.play(value["move"])
        while played.view(0).deal == 1 and not played.is_over:
            played.play(kt.bot("strong").choose(played.view(played.turn)))
        assert value["penalty"] == pytest.approx(played.standing[0])


def test_the_analysis_uses_known_cards_in_kariert(tmp_path, capsys):
    hand = "6 8 1 7 12 10 X S 6 9"
    beliefs = analysis(notes([hand, "S ? ? ? ? ? ? ? ? ?"], pile="D D"), tmp_path, capsys)[
        "beliefs"
    ]
    assert {card: each[1] for card, each in beliefs.items() if each[1]} == Counter(hand.split())
    assert (beliefs["S"], beliefs["D"]) == ([0, 1, 1], [0, 0, 0])
    assert 0 < beliefs["X"][2] < 1
