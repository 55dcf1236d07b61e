"""The tutorials. A lesson is data: a record, and the moves that reach its goal.

The learner is on turn at the record's end. Moves are given as patterns such as `7H*`. After a good
one, `casual` plays on until the event `until`, and the learner's seat only makes forced moves.
A lesson's texts are in the client's message catalogues, under its `id`.
"""

import json
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib import resources

from kartentisch.bots import bot
from kartentisch.core.values import Json, Move
from kartentisch.match.match import Match


@dataclass(frozen=True)
class LessonPlan:
    """One position to learn from.

    Only tests read `rules`, the rules that it teaches, and `shows`, which a later event must match.
    Each pattern in `wrong` is also the key of its correction in the catalogues.
    """

    id: str
    rules: list[str]
    record: Json
    goal: list[str]
    wrong: list[str]
    until: str | None = None
    shows: Json | None = None

    def start(self) -> Match:
        """Return a match in the lesson's position."""
        return Match.from_record(self.record, seed=0)

    def is_good(self, move: Move) -> bool:
        """Say whether the move reaches the goal."""
        return any(fnmatchcase(str(move), pattern) for pattern in self.goal)

    def correction(self, move: Move) -> str | None:
        """Return the first pattern in `wrong` that fits a legal move, or None for a good move."""
        if self.is_good(move):
            return None
        return next(pattern for pattern in self.wrong if fnmatchcase(str(move), pattern))

    def continuation(self, move: Move) -> list[Move]:
        """Return a good move and the moves that follow it."""
        match, moves = self.start(), [move]
        learner, known = match.turn, len(match.events(None))
        match.play(move)
        while self.until and all(event.type != self.until for event in match.events(None, known)):
            view = match.view(match.turn)
            if view.seat == learner and len(view.legal_moves) > 1:
                break
            moves.append(bot("casual", 0).choose(view))
            match.play(moves[-1])
        return moves


@cache
def lessons(game: str) -> list[LessonPlan]:
    """Return a game's lessons, in the order in which they are taught."""
    path = resources.files("kartentisch.coach") / "tutorials" / f"{game}.json"
    return [LessonPlan(**each) for each in json.loads(path.read_text("utf-8"))]
