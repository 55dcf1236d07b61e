"""What the rules cannot tell apart is one move, for the networks and for the search."""

from dataclasses import replace
from itertools import combinations

import pytest

import kartentisch as kt
from benchmarks.coach.equal_moves import are_equal, equal_pairs
from kartentisch.search.determinization import Determinization
from kartentisch.search.equal_moves import first_equals
from tests.support.positions import every_game, every_table, kariert, positions, schlag


def views_of(game, seats, seeds):
    return [each.view(each.turn) for seed in seeds for each in positions(game, seats, seed)]


def policy(match):
    return {str(m): p for m, p in kt.bot("strong").policy(match.view(match.turn)).items()}


@every_table
def test_just_the_moves_that_the_rules_make_equal_are_grouped_and_scored_alike(game, seats):
    equal = 0
    for view in views_of(game, seats, range(4)):
        firsts = dict(zip(view.legal_moves, first_equals(Determinization(view)), strict=True))
        chances = kt.bot("strong").policy(view)
        for one, other in combinations(view.legal_moves, 2):
            assert (firsts[one] == firsts[other]) == are_equal(view, one, other)
            if firsts[one] == firsts[other]:
                assert chances[one] == chances[other]
                equal += 1
    assert equal > 20


@every_game
def test_equal_moves_have_one_value(game):
    views = [*filter(equal_pairs, views_of(game, 4, [0]))][:6]
    assert views
    for view in views:
        values = {v.move: replace(v, move=None) for v in kt.bot("expert", 0, 16).values(view)}
        assert all(values[one] == values[other] for one, other in equal_pairs(view))


def test_it_does_not_matter_later_which_of_two_equal_cards_was_played():
    one, other = (policy(schlag(f"7D 8D 9D KD KH {jack} TH QH")) for jack in ("JD", "JH"))
    assert sorted(one.values()) == sorted(other.values())
    assert len(set(one.values())) > 2


def test_a_mirrored_hand_is_played_as_its_mirror_image():
    hand = ["5", "6", "5", "9", "2", "X", "11", "11", "3", "7"]
    one, other = (policy(kariert(" ".join(cards))) for cards in (hand, hand[::-1]))
    assert sorted(round(p, 9) for p in one.values()) == sorted(round(p, 9) for p in other.values())
    assert one["9@4"] == pytest.approx(other["9@7"])
