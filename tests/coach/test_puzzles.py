"""The shipped puzzles, and the judging of a try."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.principles.principle import preferred
from kartentisch.coach.puzzles import example_of, is_known_theme, shipped_puzzles, solution
from scripts.puzzles import candidates, difficulty, holds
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
    assert themes.total() >= 180
    assert all(is_known_theme(game, theme) for theme in themes)
    assert max(themes.values()) <= themes.total() / 3
    for puzzle in puzzles:
        legal = {str(move) for move in puzzle.match().legal_moves()}
        assert set() < set(puzzle.right) <= legal - {puzzle.tempting} < legal
        assert len(puzzle.right) <= len(legal) / 2


@every_game
def test_an_answer_holds_with_a_new_seed_and_a_wrong_answer_does_not(game):
    puzzle = shortest(game)
    wrong = {str(move) for move in puzzle.match().legal_moves()} - set(puzzle.right)
    assert holds(puzzle, seed=99)
    assert not holds(replace(puzzle, right=tuple(wrong)), seed=99)


@every_game
def test_each_principle_has_an_example_and_other_puzzles_from_easy_to_hard(game):
    for principle in PRINCIPLES[game]:
        example = example_of(game, principle.id)
        puzzles = [each for each in shipped_puzzles(game).values() if each.theme == principle.id]
        assert len(puzzles) >= 8
        assert example not in puzzles
        difficulties = [*map(difficulty, puzzles)]
        assert difficulties == sorted(difficulties)
        for puzzle in (example, *puzzles):
            view = view_of(puzzle.match())
            merits = {str(move): principle.merit(view, move) for move in view.legal_moves}
            assert merits[puzzle.right[0]] > merits[puzzle.tempting]


def test_mining_finds_a_position_in_which_one_goes_wrong_without_a_principle():
    game, wanted = "krass-kariert", "count-plays"
    puzzle = next(each for seed in range(40) for each in candidates(game, seed, [wanted]))
    others = [each for each in PRINCIPLES[game] if each.id != wanted]
    assert puzzle.tempting in map(str, preferred(others, view_of(puzzle.match())))
    assert (puzzle.theme, puzzle.tempting in puzzle.right) == (wanted, False)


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
