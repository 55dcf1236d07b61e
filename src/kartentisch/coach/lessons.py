"""The tutorials. A lesson is data: a record, the moves that reach its goal, and texts.

The learner is on turn at the record's end. Moves are given as patterns such as `7H*`. After a good
one, `casual` plays on until the event `until`, and the learner's seat only makes forced moves.
"""

import json
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib import resources

from kartentisch.bots import bot
from kartentisch.core.values import Json, Move
from kartentisch.match.match import Match

Text = dict[str, str]  # by language


@dataclass(frozen=True)
class Lesson:
    """`rules` are the numbers of those that it teaches, and `shows` part of an event to come."""

    title: Text
    ask: Text
    rules: list[str]
    record: Json
    goal: list[str]
    praise: Text
    wrong: list[tuple[str, Text]]  # the first pattern that fits answers
    until: str | None = None
    shows: Json | None = None

    def start(self) -> Match:
        """The position."""
        return Match.from_record(self.record, seed=0)

    def is_good(self, move: Move) -> bool:
        """Whether it reaches the goal."""
        return any(fnmatchcase(str(move), pattern) for pattern in self.goal)

    def answer(self, move: Move) -> Text:
        """To any legal move."""
        if self.is_good(move):
            return self.praise
        return next(text for pattern, text in self.wrong if fnmatchcase(str(move), pattern))

    def sequel(self, move: Move) -> list[Move]:
        """A good move, and those that follow it."""
        match, moves = self.start(), [move]
        learner, told = match.turn, len(match.events(None))
        match.play(move)
        while self.until and all(event.type != self.until for event in match.events(None, told)):
            view = match.view(match.turn)
            if view.seat == learner and len(view.legal_moves) > 1:
                break
            moves.append(bot("casual", 0).choose(view))
            match.play(moves[-1])
        return moves


@cache
def lessons(game: str) -> list[Lesson]:
    """In the order in which they are taught."""
    path = resources.files("kartentisch.coach") / "tutorials" / f"{game}.json"
    return [Lesson(**each) for each in json.loads(path.read_text("utf-8"))]
