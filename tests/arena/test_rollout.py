"""`kt.rollout`, which plays a deal out in compiled code."""

import pytest

import kartentisch as kt
from tests.support.positions import every_table, finished, positions, schlag


def played_by(levels, match):
    match, told = match.copy(), len(match.events(None))
    while not (ended := [e for e in match.events(None, told) if e.type == "deal-ended"]):
        match.play(kt.bot(levels[match.turn]).choose(match.view(match.turn)))
    return ended[0].penalties


@every_table
def test_a_rollout_ends_as_the_bots_themselves_would_end_the_deal(game, seats):
    mixed = ["casual", "strong"] * 2 + ["casual"]
    for match in list(map(kt.Match.copy, positions(game, seats, seed=3)))[::9]:
        before = match.record()
        assert kt.rollout(match) == played_by(["strong"] * seats, match)
        assert kt.rollout(match, mixed[:seats]) == played_by(mixed, match)
        assert match.record() == before


@pytest.mark.parametrize("level", ["random", "skilled"])
def test_the_seed_decides_what_is_left_to_chance(level):
    results = [kt.rollout(schlag(), level, seed) for seed in range(20)]
    assert results == [kt.rollout(schlag(), level, seed) for seed in range(20)]
    assert len(set(results)) > 3


@pytest.mark.parametrize(
    ("match", "bots", "words"),
    [
        (schlag(), "expert", "cannot play in one"),
        (schlag(), "clever", "is not a bot level"),
        (schlag(), ["strong"] * 3, "a level or 4 of them, not 3"),
        (schlag(), None, "a level or 4 of them"),
        (schlag().view(0), "strong", "needs a Match, not a SchlagView$"),
        (finished("kalter-schlag"), "strong", "the match is over"),
    ],
)
def test_what_cannot_be_played_out_is_refused(match, bots, words):
    with pytest.raises(ValueError, match=words):
        kt.rollout(match, bots)
