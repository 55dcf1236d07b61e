"""Puzzles: a position in which some moves are clearly better than the rest.

A puzzle's record ends just before the decision. It holds all hands, so only `view` may be shown.
"""

import json
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from importlib import resources

from kartentisch.coach import judge
from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason
from kartentisch.core.values import Json, Move, View
from kartentisch.match.deal import Deal
from kartentisch.match.header import MatchHeader, anonymous
from kartentisch.match.match import Match
from kartentisch.match.state import record_of_deal
from kartentisch.search.equal_moves import equal_moves

PUZZLE_SETS = resources.files("kartentisch.coach") / "puzzle_sets"


@dataclass(frozen=True)
class Puzzle:
    """A position and the kind of mistake that it invites.

    A shipped puzzle lists its `right` moves, the best first. In any other, every move is right that
    a review would not call a mistake.
    """

    record: Json
    theme: str
    right: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """A digest of the position, which stays the same when the shipped set changes."""
        return blake2b(json.dumps(self.record, sort_keys=True).encode(), digest_size=12).hexdigest()

    def match(self) -> Match:
        """Return a match in the puzzle's position."""
        return Match.from_record(self.record, seed=0)


@dataclass(frozen=True, slots=True)
class Solution:
    """The answer to a try. After a wrong one, `reasons` and `example` contrast it with `best`."""

    right: bool
    best: Move
    reasons: tuple[Reason, ...] = ()
    example: Example | None = None


def puzzle_before(header: MatchHeader, deal: Deal, number: int, theme: str) -> Puzzle:
    """Return the position before the deal's move with this number. It names none of the players."""
    return Puzzle(record_of_deal(anonymous(header), deal.up_to(number - 1)), theme)


@cache
def shipped_puzzles(game: str) -> dict[str, Puzzle]:
    """Return the puzzles that `scripts/puzzles.py` has mined, by their ids."""
    lines = (PUZZLE_SETS / f"{game}.jsonl").read_text("utf-8").splitlines()
    stored = map(json.loads, lines)
    puzzles = [Puzzle(each["record"], each["theme"], tuple(each["right"])) for each in stored]
    return {puzzle.id: puzzle for puzzle in puzzles}


def solution(view: View, move: Move, listed: tuple[str, ...] = ()) -> Solution:
    """Judge a try from the view alone. `listed` are a shipped puzzle's right moves."""
    if listed:
        best = next(each for each in view.legal_moves if str(each) == listed[0])
    else:
        best = judge.search(view)[0].value.move
    if str(move) in listed or move in equal_moves(view, best):
        return Solution(True, best)
    comparison = judge.judge(view, best, move)
    if not listed and not judge.is_mistake(comparison, 1):
        return Solution(True, best)
    reasons, _, example = judge.contrast(comparison, best, move)
    return Solution(False, best, reasons, example)


def allows_a_mistake(puzzle: Puzzle) -> bool:
    """Say whether a review would call the move that costs most a mistake."""
    match = puzzle.match()
    view = match.view(match.turn)
    best, *others = (each.value for each in judge.search(view))
    worst = max(others, key=lambda value: value.cost, default=None)
    return worst is not None and judge.is_mistake(judge.judge(view, best.move, worst.move), 1)
