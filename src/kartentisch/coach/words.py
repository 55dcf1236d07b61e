"""What the coach says, in English and German."""

from dataclasses import dataclass, field

from kartentisch.core.values import View


@dataclass(frozen=True, slots=True)
class Reason:
    """Something true of a move. `facts` are what the words claim, for the tests to check."""

    kind: str
    en: str
    de: str
    facts: tuple[object, ...] = field(default=(), metadata={"json": False})


def neighbour(view: View, seat: int) -> tuple[str, str]:
    """Another seat, as the subject of a sentence."""
    assert view.seat is not None
    seats = len(view.standing)
    step = (seat - view.seat) % seats
    if step == 1:
        return "Your left neighbour", "Dein linker Nachbar"
    if step == seats - 1:
        return "Your right neighbour", "Dein rechter Nachbar"
    if 2 * step == seats:
        return "The player opposite", "Dein Gegenüber"
    if step == 2:
        return "The second player to your left", "Der Zweite links von dir"
    return "The second player to your right", "Der Zweite rechts von dir"
