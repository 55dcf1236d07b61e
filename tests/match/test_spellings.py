"""Moves as people write them read back as the same moves by the same seats, or are refused."""

import random
import re
from collections import Counter

import pytest

import kartentisch as kt
from tests.support.positions import every_table, kariert, lively_move, refusal, schlag

SUITS = {"C": "Cc♣♧", "S": "Ss♠♤", "H": "Hh♥♡", "D": "Dd♦♢"}
GAPS = [" ", "  ", "\t", ",", ", ", "; ", "\n", ",\r\n  "]


def schlag_spelling(move, view, rng, is_set_apart):
    rank = rng.choice(["T", "t", "10"] if move.card[0] == "T" else [move.card[0].lower()])
    parts = rng.sample([rank, rng.choice(SUITS[move.card[1]])], 2)
    card = rng.choice(["", " "] if parts[0] == rank else [""]).join(parts)
    if not move.doubles:
        return card
    call = rng.choice(["Kontra", "double", ["KONTRA", "Re", "bock", "Hirsch"][len(view.calls)]])
    return rng.choice(
        [f"{card}!", f"{card} !", f"{card} {call}", f"{call} {card}"][: 3 + is_set_apart]
    )


def kariert_spelling(move, view, rng, is_set_apart):
    names = {"S": ["S", "stop", "Stopp"], "D": ["d", "Draw"]}
    cards = [
        rng.choice(names.get(card, [card, card.lower().replace("x", "x=")])) for card in move.cards
    ]
    prefix = {"play": [""], "reserve": ["R", "r ", "Reserve "], "place": ["+", "+ "]}[move.action]
    position = rng.choice(["@", " @ "]) + str(move.position)
    alike = [each for each in view.legal_moves if sorted(each.cards) == sorted(move.cards)]
    if len(alike) == 1 and rng.random() < 0.7:
        position, cards = "", rng.sample(cards, len(cards))
    joint = rng.choice(["-", " - ", "\N{EN DASH}", " "][: 3 + is_set_apart])
    return rng.choice(prefix) + joint.join(cards) + position


def written_deal(game, seats, rng, is_set_apart):
    """Return a match after one deal, and that deal's moves in random spellings.

    Moves that are set apart may have a space inside, as in `6 7` and `Kontra 9D`.
    """
    match, texts = kt.Match(game, seats, seed=rng.getrandbits(32)), []
    spell = schlag_spelling if game == "kalter-schlag" else kariert_spelling
    while not match.is_over and (view := match.view(match.turn)).deal == 1:
        move = lively_move(match, rng)
        texts.append(spell(move, view, rng, is_set_apart))
        match.play(move)
    return match, texts


def check_reads_back(match, moves):
    record = match.record()
    record["deals"][0]["moves"] = moves
    assert kt.Match.from_record(record).events(0) == match.events(0)
    assert kt.sample(record).events(0) == match.events(0)


@every_table
def test_every_spelling_reads_back_as_a_list_and_as_evenly_spaced_text(game, seats):
    rng = random.Random(0)
    for gap in GAPS * 2:
        match, texts = written_deal(game, seats, rng, is_set_apart=False)
        check_reads_back(match, gap.join(texts))
        check_reads_back(*written_deal(game, seats, rng, is_set_apart=True))


@every_table
def test_any_other_running_text_reads_back_or_is_refused_as_ambiguous(game, seats):
    rng, outcomes = random.Random(1), Counter()
    for number in range(60):
        is_set_apart = number % 2 == 0
        match, texts = written_deal(game, seats, rng, is_set_apart)
        texts = texts[: rng.randrange(2, 12)]
        while len(match.record()["deals"][0]["moves"].split()) > len(texts):
            match.undo()
        gaps = [rng.choice(GAPS[1:])] if is_set_apart else GAPS
        try:
            check_reads_back(match, "".join(text + rng.choice(gaps) for text in texts))
            outcomes["same"] += 1
        except kt.BadRecord as error:
            named = re.search("who made the call|may be one move or several", str(error))
            outcomes[error.code if named else str(error)] += 1
    assert outcomes.keys() == {"same", "ambiguous"}


def plays(match):
    return [(event.seat, *event.cards) for event in match.events(None)[1:]]


def test_an_item_of_a_list_is_one_move():
    assert plays(kariert("1", "6 7 7", moves=["1@1", "6 7"])) == [(0, "1"), (1, "6", "7")]
    assert schlag(["7D", "8D", "Kontra 9♦", "KD"]).view(0).calls == (2,)
    for moves in (["7D 8D"], ["7D", "Kontra", "8D"], ["7D", "", "8D"]):
        with pytest.raises(kt.BadRecord, match=r"move [12] .* is not a card"):
            schlag(moves)
    with pytest.raises(kt.BadRecord, match="each item of a list is one move"):
        kariert("1", "6", moves=["1@1 6@1"])


@pytest.mark.parametrize("moves", ["1@1, 6 7", "1@1\n6 7", "1@1  6 7", "1@1 6,7", "1@1; 6, 7"])
def test_cards_that_stand_together_are_not_split_between_two_players(moves):
    with pytest.raises(kt.BadRecord, match="'6 7' at move 2 may be one move or several; write 6-7"):
        kariert("1", "6 7", "7", moves=moves)


@pytest.mark.parametrize(
    ("moves", "caller"),
    [("7D 8D kontra 9D", 1), ("7D, 8D, Kontra 9D, KD", 2), ("7D, 8D Kontra, 9D", 1)],
)
def test_a_call_goes_to_the_card_that_it_follows_or_is_set_apart_with(moves, caller):
    assert schlag(moves).view(0).calls == (caller,)


@pytest.mark.parametrize(
    "moves", ["7D, 8D, Kontra, 9D", "7D 8D\nKontra 9D", "7D 8D !9D", "7D 8D, Kontra 9D KD"]
)
def test_a_call_between_two_cards_is_refused(moves):
    with pytest.raises(kt.BadRecord, match=r"deal 1: it is not clear who made .* after 2 cards"):
        schlag(moves)


def test_a_calls_name_must_fit_the_calls_before_it():
    assert str(refusal(schlag("7D"), "8D re")) == "the next call is Kontra, not Re"
    assert schlag("7D kontra 8D re 9D kontra KD hirsch").view(0).calls == (0, 1, 2, 3)
