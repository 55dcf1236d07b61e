"""Finds each game's own part of the coach."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from kartentisch.coach import kalter_schlag, krass_kariert
from kartentisch.coach.comparison import States
from kartentisch.coach.facts import Fact
from kartentisch.coach.tuning import Tuning


class Coach(Protocol):
    """What a game's module in this package provides. Views and moves are the game's own kind."""

    TUNING: Tuning

    @property
    def LABELS(self) -> Mapping[str, str]:  # noqa: N802
        """Each kind of fact has a clause that says what was counted. The plainest come first."""

    @property
    def THEMES(self) -> Sequence[str]:  # noqa: N802
        """These are the kinds of mistake, one of which fits each."""

    def penalties(self, states: States) -> NDArray[Any]:
        """Return each seat's penalty in these finished deals, along a new last axis."""

    def facts(self, view: Any, moves: Sequence[Any], states: States) -> Iterator[Fact]:
        """Yield all that may tell two moves apart, given their `Comparison.states`."""

    def theme(self, view: Any, moves: Sequence[Any], told: Sequence[str]) -> str:
        """Say what kind of mistake the second move is, given the kinds of the reasons."""

    def with_move(self, view: Any, move: Any, other: Any) -> str:
        """Return words such as "with the 8" that tell this move from the other."""


COACHES: dict[str, Coach] = {"kalter-schlag": kalter_schlag, "krass-kariert": krass_kariert}
TUNING = {game: coach.TUNING for game, coach in COACHES.items()}
