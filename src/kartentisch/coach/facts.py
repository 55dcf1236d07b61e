"""What a player can picture about a move's consequences, measured in each sampled deal."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from numpy.typing import NDArray

from kartentisch.coach.reasons import relative_seat
from kartentisch.core.values import View

# A `chance` is told in tenths, and a `percent` exactly. `cards` is a text such as "9-9".
Unit = Literal["chance", "percent", "number", "yes-no", "cards"]


class Topic(IntEnum):
    """An explanation tells at most one fact of each topic."""

    TRICK = 0
    OPPONENT = 1
    HAND = 2
    LATER = 3
    ALL_TRICKS = 4
    RESULT = 5


class Fact(NamedTuple):
    """One thing that may differ between two moves. The game's `LABELS` has words for its `kind`.

    `values` is indexed by the move, the best first, and then by the deal, unless it is certain.
    `step` is the least rise that is worth telling. It is negative if the seat wants a low value.
    """

    kind: str
    topic: Topic
    unit: Unit
    step: float
    values: NDArray[Any]
    details: Mapping[str, tuple[str, str]] = {}  # Each has a code, and words for the label.
    cards: tuple[tuple[str, str], ...] = ()  # With the unit `cards`, each move has these.


def about_player(view: View, seat: int) -> dict[str, tuple[str, str]]:
    """Return the details of a fact about another player."""
    return {"player": relative_seat(view, seat)}
