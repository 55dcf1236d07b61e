"""The shipped puzzles, and the judging of a try."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import kartentisch as kt
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.puzzles import shipped_puzzles, solution
from scripts.puzzles import candidates, holds
from tests.support.positions import every_game
from tests.support.redeal import redealt


def view_of(match):
    return match.view(match.turn)


def shortest(game):
    """Return the puzzle nearest to its deal's end, which is the quickest to search."""
    return min(
        shipped_puzzles(game).values(), key=lambda each: sum(view_of(each.match()).hand_sizes)
    )


@every_game
def test_the_shipped_puzzles_are_varied_and_cannot_be_guessed(game):
    puzzles = shipped_puzzles(game).values()
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert themes.total() == 200
    assert themes.keys() <= COACHES[game].THEMES.keys()
    assert max(themes.values()) <= 50
    for puzzle in puzzles:
        legal = {str(move) for move in puzzle.match().legal_moves()}
        assert set() < set(puzzle.right) <= legal
        assert len(puzzle.right) <= len(legal) / 2


@every_game
def test_an_answer_holds_with_a_new_seed_and_a_wrong_answer_does_not(game):
    puzzle = shortest(game)
    wrong = {str(move) for move in puzzle.match().legal_moves()} - set(puzzle.right)
    assert holds(puzzle, seed=99)
    assert not holds(replace(puzzle, right=tuple(wrong)), seed=99)


def test_mining_finds_a_position_in_which_casual_goes_wrong():
    puzzle = next(each for seed in range(0, 40, 2) for each in candidates("krass-kariert", seed))
    assert str(kt.bot("casual").choose(view_of(puzzle.match()))) not in puzzle.right


@every_game
@pytest.mark.parametrize("shipped", [True, False])
def test_a_try_is_judged_and_explained_from_the_view_alone(game, shipped):
    puzzle = shortest(game)
    match, listed = puzzle.match(), puzzle.right * shipped
    twin = redealt(match, match.turn, random.Random(0))
    for move in match.legal_moves()[:4]:
        found = solution(view_of(match), move, listed)
        assert found.right == (str(move) in puzzle.right) == (not found.reasons)
        assert found == solution(view_of(twin), move, listed)
