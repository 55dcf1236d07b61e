"""Sampling the cards that a seat cannot see, and reading records that leave them out."""

import json
import random
from collections import Counter
from itertools import combinations, permutations

import pytest

import kartentisch as kt
from kartentisch.cli.analyse import analyse
from kartentisch.match.match import state_of
from tests.oracle.kalter_schlag import suit
from tests.support.positions import (
    CASES,
    as_seen_by,
    every_game,
    every_table,
    finished,
    kariert,
    positions,
    record_of,
    schlag,
)
from tests.support.program import ROOT, quick_complaint, run


def check(match, seat, seed=0):
    view = match.view(seat)
    assert kt.sample(view, seed).view(seat) == view
    assert kt.View.from_record(as_seen_by(match, seat), seat) == view


@every_table
def test_every_position_comes_back_from_a_sample_and_from_what_the_seat_saw(game, seats):
    rng = random.Random(0)
    for match in positions(game, seats, seed=3):
        view = match.view(match.turn)
        sampled = kt.sample(view, 1)
        replayed = kt.Match.from_record(sampled.record(), seed=1)
        assert replayed.view(match.turn) == view
        for _ in range(3):  # The sample goes on as its own record does.
            assert (sampled.turn, sampled.standing) == (replayed.turn, replayed.standing)
            assert sampled.legal_moves() == replayed.legal_moves()
            for each in (replayed, sampled) * (not sampled.is_over):
                each.play(each.legal_moves()[-1])
        alone = kt.sample(match.view(match.turn), 2)  # Its record has only this deal.
        check(alone, match.turn if rng.random() < 0.5 else rng.choice([None, *range(seats)]))
    for seat in (None, *range(seats)):
        check(match, seat)
    assert kt.View.from_record(match.record(), 0) == match.view(0)


def test_every_rulings_example_comes_back():
    for case in (case for cases in CASES.values() for case in cases):
        match = kt.Match.from_record(case["record"])
        for seat in (None, *range(len(match.players))):
            check(match, seat)


def test_a_finished_deal_is_the_records_last_and_a_sample_deals_on():
    match = finished("kalter-schlag", seed=1)
    record = match.record()
    view = kt.View.from_record(record | {"deals": record["deals"][:1]}, 2)
    assert view == state_of(match).deals[0].playback().view(2)
    assert (kt.sample(view).standing, kt.sample(view).view(2).deal) == (view.standing, 2)


def test_the_seed_decides_a_sample():
    view = kariert().view(0)
    assert kt.sample(view, 5).record() == kt.sample(view, 5).record() != kt.sample(view).record()
    with pytest.raises(ValueError, match=r"needs match\.view"):
        kt.sample(kariert())


def chi_square_fits(counts, weights):
    """Is Pearson's statistic within four standard deviations of what chance gives?"""
    assert counts.keys() == weights.keys()
    scale, freedom = counts.total() / weights.total(), len(weights) - 1
    statistic = sum((counts[key] - scale * n) ** 2 / (scale * n) for key, n in weights.items())
    return statistic < freedom + 4 * (2 * freedom) ** 0.5


def hands_of(match, seats):
    return tuple(match.view(seat).hand for seat in seats)


def test_in_schlag_every_deal_that_fits_the_voids_is_drawn_equally_often():
    """Each seat has other voids here, which is where dealing card by card goes wrong."""

    def fitting(view):
        deals = [((), view.unseen)]
        for seat in (1, 2, 3):
            deals = [
                ((*hands, hand), tuple(card for card in rest if card not in hand))
                for hands, rest in deals
                for hand in combinations(rest, view.hand_sizes[seat])
                if not {*map(suit, hand)} & {*view.voids[seat]}
            ]
        return Counter(hands for hands, _ in deals)

    def is_tangled(view):
        barred = [{*map(suit, view.unseen)} & {*voids} for voids in view.voids[1:]]
        return len(view.unseen) == 9 and all(barred) and len({*map(frozenset, barred)}) == 3

    views = (match.view(0) for seed in range(99) for match in positions("kalter-schlag", 4, seed))
    view = next(view for view in views if is_tangled(view) and 20 < len(fitting(view)) < 100)
    drawn = Counter(hands_of(kt.sample(view, seed), (1, 2, 3)) for seed in range(4000))
    assert chi_square_fits(drawn, fitting(view))


def test_in_kariert_every_hand_is_drawn_as_often_as_a_shuffle_brings_it():
    def is_small(match):
        """The others hold two cards, and have played a card like each reserve since taking it."""
        view, held = match.view(match.turn), Counter()
        for event in view.history:
            if event.type == "reserve-taken":
                held[event.seat, event.card] += event.seat != view.seat
            if event.type == "cards-played":
                held -= Counter((event.seat, card.face) for card in event.cards)
        return sum(view.hand_sizes) - len(view.hand) == 2 and not (held.total() or view.drawn)

    match, bot = kt.Match("krass-kariert", 4, {"chips": 9}, seed=0), kt.bot("casual")
    while not is_small(match):
        match.play(bot.choose(match.view(match.turn)))
    others = {0, 1, 2, 3} - {match.turn}
    view, pile = match.view(match.turn), match.record()["deals"][-1]["pile"].split()
    unseen = [*sum(hands_of(match, others), ()), *pile[len(pile) - view.pile_size :]]
    drawn = Counter(sum(hands_of(kt.sample(view, seed), others), ()) for seed in range(3000))
    assert chi_square_fits(drawn, Counter(permutations(unseen, 2)))


HAND = "JC 7S TC AS 7D KS JD JH"
KARIERT = {"hands": ["8 10 9 12 1 5 2 7 3 3", None, None], "reserves": ["10 4", "11 2", "10 4"]}
NO_RESERVES = "1@5 R11 R4 2@6 R2 R10"


def seen(moves, hands=None, **deal):
    if hands:
        return record_of("kalter-schlag", {"hands": hands, "moves": moves})
    return record_of("krass-kariert", KARIERT | {"moves": moves} | deal)


@pytest.mark.parametrize(
    ("record", "code", "words"),
    [
        (seen("7D JC", [HAND, None, None, None]), "not-in-hand", "move 2"),
        (seen("7D 8D 8D", [HAND, None, None, None]), "not-in-hand", "move 3"),
        (seen("7D 8H 8D 9D QD 7S KD", [HAND, *[None] * 3]), "must-follow-suit", "holds no diamond"),
        (seen("7D 8H 9H 7H", [HAND, None, None, None]), "must-follow-suit", "move 4"),
        (seen("7D 8H", [HAND, "8D" + " ?" * 7, None, None]), "must-follow-suit", "move 2"),
        (seen("", [None, HAND, None, None]), "bad-cards", "seat 0: this seat sees them"),
        (seen("", [HAND, "JC" + " ?" * 7, None, None]), "bad-cards", "JC is there twice"),
        (seen("", [HAND, "8D", None, None]), "bad-cards", "1 card, not 8"),
        (seen("7 6"), "too-weak", "move 2"),
        (seen("7 10-10"), "not-in-hand", "every 10 is elsewhere"),
        (seen("7 X"), "ambiguous", "move 2"),
        (seen("7 R9"), "no-such-reserve", "move 2"),
        (seen("7 +?"), "nothing-to-place", "move 2"),
        (seen("7 8 D 5"), "must-place", r"as in \+\?"),
        (seen("7 D R4 +?@1"), "bad-cards", "which card you drew"),
        (seen("7 D R4"), "bad-cards", "give the card"),
        (seen("7 stuck"), "not-stuck", "seat 1 has a move"),
        (seen(NO_RESERVES + " 5 stuck 9"), "deal-over", "move 9"),
        (seen(NO_RESERVES + " 5 stuck"), "bad-cards", "cannot be stuck"),
        (seen("", reserves=[None] * 3), "bad-cards", "reserves of seat 0"),
        (seen("") | {"deals": []}, "bad-value", "no deal"),
    ],
)
def test_what_cannot_have_happened_is_a_bad_record(record, code, words):
    with pytest.raises(kt.BadRecord, match=words) as caught:
        kt.View.from_record(record, 0)
    assert caught.value.code == code


def test_unknown_cards_are_read_as_leniently_as_known_ones():
    loose = {
        "Hands": [HAND.lower().replace(" ", ", "), "", "?", ["??"] * 8],
        "MOVES": "7♦ kontra; ♦8",
    }
    view = kt.View.from_record(
        record_of("Katler Schlag", {"hands": [0] * 4}) | {"deals": [loose]}, "0"
    )
    assert view == schlag("7D! 8D").view(0)
    clean = kt.View.from_record(seen("8-10-9@1 D R4 +6@1", pile="6 S"), 0)
    assert kt.View.from_record(seen("9-8-10, draw, r 4, + @ 1", pile=["6", "stop"]), 0) == clean
    assert clean.drawn == "S"


def test_the_command_analyses_the_example_as_the_library_does():
    path = ROOT / "examples/evening.json"
    assert path.read_text("utf-8") in (ROOT / "docs/records.md").read_text("utf-8")
    view, expert = kt.View.from_record(json.loads(path.read_bytes()), 0), kt.bot("expert", 0, 16)
    report = json.loads(run("analyse", path, "--seat", 0, "--effort", 16, "--json").stdout)
    assert report["values"] == [value.to_json() for value in expert.values(view)]
    assert report["beliefs"] == {card: [*each] for card, each in expert.beliefs(view).items()}
    assert len(report["values"]) > 1
    assert "evening.json: deal 1: hands of seat 1" in quick_complaint("analyse", path, "--seat", 1)


@every_game
def test_analyse_takes_the_position_before_a_move_and_nothing_that_came_later(
    game, tmp_path, capsys
):
    def analysed(record, move=None):
        (tmp_path / "notes.json").write_text(json.dumps(record))
        analyse(tmp_path / "notes.json", 1, move, 16, True)
        return json.loads(capsys.readouterr().out)

    steps = [each.copy() for each in positions(game, 4, seed=2)][:14]
    assert steps[-1].view(None).deal == 1
    number = next(n for n, each in enumerate(steps, 1) if each.turn == 1 and n > 3)
    then = analysed(as_seen_by(steps[number - 1], 1))
    assert then["values"]
    assert (
        then == analysed(as_seen_by(steps[-1], 1), number) == analysed(steps[-1].record(), number)
    )
    with pytest.raises(ValueError, match="from 1 to 14"):
        analysed(steps[-1].record(), 15)
