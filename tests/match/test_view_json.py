"""A view comes back from its JSON, and JSON that no deal can give is refused."""

import copy
import json
import random
from collections import Counter

import pytest

import kartentisch as kt
from kartentisch.games import load_game
from kartentisch.games.krass_kariert.engine.events import DealEnded
from kartentisch.match.match import state_of
from tests.support.positions import (
    CASES,
    SHORT,
    every_table,
    kariert,
    lively_move,
    schlag,
    seventeen_cards,
)


def views(game, seats, seed, rules=None):
    """Yield every seat's view at every point of a match, the ends of its deals included."""
    match, rng = kt.Match(game, seats, rules or SHORT[game], seed), random.Random(seed)
    while not match.is_over:
        match.play(lively_move(match, rng) if seed % 2 else rng.choice(match.legal_moves()))
    for deal in state_of(match).deals:
        for count in range(len(deal.moves) + 1):
            yield from map(deal.up_to(count).playback().view, (None, *range(len(match.players))))


def refusal(data):
    with pytest.raises(ValueError, match="not a valid view") as caught:
        kt.View.from_json(data)
    assert caught.value.code == "bad-view"
    return str(caught.value)


@every_table
def test_every_view_comes_back_from_its_json(game, seats):
    for seed, rules in enumerate([None, None, {"deals": 2}]):
        for view in views(game, seats, seed, rules):
            read = kt.View.from_json(json.loads(json.dumps(view.to_json())))
            assert (read, hash(read)) == (view, hash(view))


def test_every_rulings_example_comes_back_with_every_event_and_ending():
    seen = set()
    for case in (case for cases in CASES.values() for case in cases):
        match = kt.Match.from_record(case["record"])
        for deal in state_of(match).deals:
            for view in map(deal.playback().view, (None, *range(len(match.players)))):
                assert kt.View.from_json(view.to_json()) == view
                seen |= {getattr(event, "ending", type(event)) for event in view.history}
    kinds = {kind for game in CASES for kind in load_game(game).event_types}
    assert seen == kinds - {DealEnded} | {"stuck", "last-holder", "all-empty"}


def test_the_largest_hand_comes_back_for_every_seat():
    for view in map(seventeen_cards().view, (None, 0, 1, 2)):
        assert kt.View.from_json(view.to_json()) == view


def test_cards_come_back_with_their_properties():
    assert kt.SchlagView.from_json(schlag().view(0).to_json()).hand[-1].suit == "J"
    with pytest.raises(ValueError, match="is no KariertView"):
        kt.KariertView.from_json(schlag().view(0).to_json())


def test_keys_that_a_later_release_adds_are_ignored():
    data = schlag("AS").view(1).to_json()
    data["mood"] = data["history"][1]["mood"] = "fine"
    assert kt.View.from_json(data) == schlag("AS").view(1)


def changed(data, path, value):
    data = inner = copy.deepcopy(data)
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["game"], "skat", "'skat' is not a game"),
        (["seat"], "1", "seat: input should be a valid integer"),
        (["seat"], True, "seat: input should be a valid integer"),
        (["seat"], 4, "seat must be a whole number from 0 to 3"),
        (["history"], [], "must begin with deal-started"),
        (["history"], [{"type": "went-out"}] * 257, "history"),
        (["history", 1, "type"], "shuffled", "history[1]: input tag 'shuffled'"),
        (["history", 1, "card"], None, "history[1].card: input should be a valid string"),
        (["history", 1, "card"], "ZZ", "'ZZ' is not a card"),
        (["history", 1, "card"], "QS", "'QS' is there twice"),
        (["history", 1, "seat"], -1, "history[1].seat must be"),
        (["history", 1, "seat"], 2, "history[1]: seat 2 is not on turn"),
        (["history", 1, "call"], "Hirsch", "history[1] is not what the rules make"),
        (["hand"], ["JS"], "seat 1 has held 1 card,"),
        (["hand"], ["JS"] * 257, "at most 256 items"),
        (["legal_moves"], ["AH"], "legal_moves does not fit"),
        (["voids"], [["H"]] * 4, "cannot be dealt"),
        (["standing"], [0, 0, 0, 2000], "from 0 to 1999"),
        (["standing"], [0] * 6, "is for 4 players"),
        (["deal"], 2**40, "deal must be"),
        (["rules", "jokers"], 1, "unknown house rule"),
    ],
)
def test_a_fault_is_named(path, value, words):
    assert words in refusal(changed(schlag("AS").view(1).to_json(), path, value))


def test_what_is_no_object_or_lacks_a_key_is_refused():
    assert "must be an object" in refusal("{}")
    assert "seat: field required" in refusal({"game": "kalter-schlag"})


def test_a_card_that_the_deck_has_too_few_of_is_refused():
    data = kariert("S", "S", moves="S@1").view(1).to_json()
    assert "'S' is there more often" in refusal(changed(data, ["history", 0, "hand", 1], "S"))


def test_a_play_that_does_not_beat_is_refused():
    data = kariert("5", "6", moves="5@1 6@1").view(2).to_json()
    assert "history[2]: seat 1 cannot" in refusal(changed(data, ["history", 2, "cards"], ["5"]))


def places(value, path=()):
    """Yield the path to every part of a JSON value, with that part."""
    yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def mutated(data, rng):
    """Change one part to something of its own type, so that the checks of the rules are reached."""
    parts = list(places(data))[1:]
    path, old = rng.choice(parts)
    new = rng.choice([each for _, each in parts if isinstance(each, type(old)) or old is None])
    if isinstance(old, int) and rng.random() < 0.5:
        new = rng.choice([old - 1, old + 1, -1, 200, 2**31, 10**30])
    if isinstance(old, list) and rng.random() < 0.7:
        cut = rng.randrange(len(old) + 1)
        new = rng.choice([old[:cut], old[cut:], old + old[cut:], old[:cut] + old[cut - 1 :]])
    return changed(data, path, copy.deepcopy(new))


@every_table
def test_a_changed_view_is_refused_or_is_one_that_a_bot_can_play(game, seats):
    rng, outcomes = random.Random(0), Counter()
    real = [view.to_json() for seed in (0, 1) for view in views(game, seats, seed)]
    finished = [data for data in real if data["history"][-1]["type"].endswith("-ended")]
    for _ in range(1000):
        data = mutated(rng.choice(rng.choice([real, real, finished])), rng)
        try:
            view = kt.View.from_json(data)
        except ValueError as error:
            outcomes[error.code] += 1
        else:
            outcomes["read"] += 1
            assert kt.View.from_json(view.to_json()) == view
            if view.legal_moves:  # The tests compile with bounds checks.
                assert kt.bot("strong").choose(view) in view.legal_moves
    assert set(outcomes) == {"read", "bad-view"}
