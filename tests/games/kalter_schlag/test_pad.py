"""The score pad refuses card points that no cards can make, and no others."""

import random
from collections import defaultdict
from itertools import combinations_with_replacement, product
from math import ceil
from operator import mul, sub

import pytest

import kartentisch as kt
from kartentisch.core.game import all_rules
from kartentisch.games import load_game
from tests.support import pad

GAME = load_game("kalter-schlag")


def penalties(points, trickless=()):
    entry = {"points": list(points), "trickless": list(trickless)}
    return pad.score(GAME, all_rules(GAME, {}), 4, 0, [entry]).deals[0].penalties


def is_accepted(points, trickless):
    try:
        return any(penalties(points, trickless))
    except ValueError as error:
        return error.code != "impossible-points"


# Every choice of aces, tens, kings, queens and jacks, listed under the points that it makes.
WAYS = defaultdict(list)
for counts in product(range(5), repeat=5):
    WAYS[sum(map(mul, counts, (11, 10, 4, 3, 2)))].append(counts)


def can_take(points, cards=(4,) * 5, tricks=8):
    """Each seat takes at least one trick of four cards, filled up with cards without points."""
    if not points:
        return tricks >= 0
    return any(
        min(rest := tuple(map(sub, cards, taken))) >= 0
        and can_take(points[1:], rest, tricks - max(1, ceil(sum(taken) / 4)))
        for taken in (WAYS[points[0]] if points[1:] else [cards])
    )


def test_119_and_1_is_refused():
    with pytest.raises(ValueError, match="no cards make 1 point") as caught:
        penalties([119, 1, 0, 0], [2, 3])
    assert caught.value.code == "impossible-points"


def test_three_numbers_are_refused_for_their_count_and_not_their_sum():
    with pytest.raises(ValueError, match="points needs 4 numbers, but has 3"):
        penalties([60, 60, 0])


def test_points_are_accepted_exactly_if_eight_tricks_can_make_them():
    for lowest in combinations_with_replacement(range(61), 3):
        points = (*lowest, 120 - sum(lowest))
        for trickless in range(points.count(0) + 1) if points[3] >= points[2] else ():
            assert is_accepted(points, range(trickless)) == can_take(points[trickless:]), points


def test_the_results_of_played_deals_are_accepted():
    rng = random.Random(0)
    for seed in range(400):
        match = kt.Match("kalter-schlag", seed=seed)
        for _ in range(32):
            match.play(rng.choice([move for move in match.legal_moves() if not move.doubles]))
        events = match.events(None)
        end = next(event for event in events if event.type == "deal-ended")
        takers = {event.seat for event in events if event.type == "trick-won"}
        assert penalties(end.points, set(range(4)) - takers) == end.penalties
