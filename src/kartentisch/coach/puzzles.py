"""Puzzles: a position in which some moves are clearly better than the rest.

A puzzle's record ends just before the decision. It holds all hands, so only `view` may be shown.
"""

import json
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from importlib import resources

from kartentisch.coach import judge
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.contrast import Explanation
from kartentisch.coach.example import Example
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.reasons import Reason
from kartentisch.coach.review import Verdict
from kartentisch.core.values import Json, Move, View
from kartentisch.match.deal import Deal
from kartentisch.match.header import MatchHeader, anonymous
from kartentisch.match.match import Match
from kartentisch.match.state import record_of_deal
from kartentisch.search.equal_moves import equal_moves

PUZZLE_SETS = resources.files("kartentisch.coach") / "puzzle_sets"


@dataclass(frozen=True)
class Puzzle:
    """A position and the kind of mistake that it invites, as `filed_under` names it.

    A shipped puzzle lists its `right` moves, the best first, and the `tempting` mistake. In any
    other, every move is right that a review would not call a mistake.
    """

    record: Json
    theme: str
    right: tuple[str, ...] = ()
    tempting: str = ""

    @property
    def id(self) -> str:
        """A digest of the position, which stays the same when the shipped set changes."""
        return blake2b(json.dumps(self.record, sort_keys=True).encode(), digest_size=12).hexdigest()

    def match(self) -> Match:
        """Return a match in the puzzle's position."""
        return Match.from_record(self.record, seed=0)


@dataclass(frozen=True, slots=True)
class Solution:
    """The answer to a try. After a wrong one, the other fields contrast it with `best`."""

    right: bool
    best: Move
    reasons: tuple[Reason, ...] = ()
    example: Example | None = None
    principle: str | None = None


def filed_under(mistake: Verdict | Explanation) -> str:
    """Return the id of the principle that a mistake has broken, or else its theme."""
    assert mistake.theme
    return mistake.principle or mistake.theme


def is_known_theme(game: str, theme: str) -> bool:
    """Say whether `filed_under` can return this."""
    return theme in (*COACHES[game].THEMES, *(each.id for each in PRINCIPLES[game]))


def puzzle_before(header: MatchHeader, deal: Deal, number: int, theme: str) -> Puzzle:
    """Return the position before the deal's move with this number. It names none of the players."""
    return Puzzle(record_of_deal(anonymous(header), deal.up_to(number - 1)), theme)


@cache
def _mined(game: str) -> list[Puzzle]:
    """Return what `scripts/puzzles.py` has mined, in the order in which to show it."""
    stored = map(json.loads, (PUZZLE_SETS / f"{game}.jsonl").read_text("utf-8").splitlines())
    return [Puzzle(e["record"], e["theme"], tuple(e["right"]), e["tempting"]) for e in stored]


def example_of(game: str, principle: str) -> Puzzle:
    """Return the principle's first position, which its lesson shows with the answer."""
    return next(each for each in _mined(game) if each.theme == principle)


@cache
def shipped_puzzles(game: str) -> dict[str, Puzzle]:
    """Return the positions that no lesson gives away, by their ids."""
    shown = {example_of(game, each.id).id for each in PRINCIPLES[game]}
    return {puzzle.id: puzzle for puzzle in _mined(game) if puzzle.id not in shown}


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
    reasons, _, example, principle = judge.contrast(comparison, best, move)
    return Solution(False, best, reasons, example, principle)


def allows_a_mistake(puzzle: Puzzle) -> bool:
    """Say whether a review would call the move that costs most a mistake."""
    match = puzzle.match()
    view = match.view(match.turn)
    best, *others = (each.value for each in judge.search(view))
    worst = max(others, key=lambda value: value.cost, default=None)
    return worst is not None and judge.is_mistake(judge.judge(view, best.move, worst.move), 1)
