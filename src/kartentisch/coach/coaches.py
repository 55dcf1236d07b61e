"""Finds each game's own part of the coach."""

from collections.abc import Iterator
from typing import Any, Protocol

from kartentisch.coach import kalter_schlag, krass_kariert
from kartentisch.coach.reasons import Reason


class Coach(Protocol):
    """What a game's module in this package provides."""

    @property
    def NOTABLE_COST(self) -> float:  # noqa: N802
        """A review must find every mistake that costs at least this much."""

    def reasons(self, view: Any, move: Any) -> Iterator[Reason]:
        """Yield every reason that is true of the move, given the game's own kind of view."""


COACHES: dict[str, Coach] = {"kalter-schlag": kalter_schlag, "krass-kariert": krass_kariert}
