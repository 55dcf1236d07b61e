"""Each game's own part of the coach."""

from collections.abc import Iterator
from typing import Any, Protocol

from kartentisch.coach import kalter_schlag, krass_kariert
from kartentisch.coach.reasons import Reason


class Coach(Protocol):
    """A module. `NOTABLE_COST` is the least that a review must not miss."""

    @property
    def NOTABLE_COST(self) -> float: ...  # noqa: N802

    def reasons(self, view: Any, move: Any) -> Iterator[Reason]: ...


COACHES: dict[str, Coach] = {"kalter-schlag": kalter_schlag, "krass-kariert": krass_kariert}
