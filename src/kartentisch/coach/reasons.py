"""What the coach says about a move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kartentisch.core.values import View


@dataclass(frozen=True, slots=True)
class Reason:
    """Something that is true of a move, as an English and a German sentence.

    A front end can build the sentence in any language from `kind` and `values`.
    """

    kind: str
    en: str
    de: str
    values: dict[str, int | str] = field(default_factory=dict, hash=False)


class RelativeSeat(NamedTuple):
    """Another player, named by where they sit, as the subject of a sentence."""

    code: str
    en: str
    de: str


def relative_seat(view: View, seat: int) -> RelativeSeat:
    """Say where that seat is, as seen from the view's own."""
    assert view.seat is not None
    seats = len(view.standing)
    step = (seat - view.seat) % seats
    if step == 1:
        return RelativeSeat("left", "Your left neighbour", "Dein linker Nachbar")
    if step == seats - 1:
        return RelativeSeat("right", "Your right neighbour", "Dein rechter Nachbar")
    if 2 * step == seats:
        return RelativeSeat("opposite", "The player opposite", "Dein Gegenüber")
    if step == 2:
        return RelativeSeat(
            "second-left", "The second player to your left", "Der Zweite links von dir"
        )
    return RelativeSeat(
        "second-right", "The second player to your right", "Der Zweite rechts von dir"
    )
