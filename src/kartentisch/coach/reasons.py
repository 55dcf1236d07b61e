"""What the coach says about a move, and the words that both games share."""

from dataclasses import dataclass, field

from kartentisch.core.values import View


@dataclass(frozen=True, slots=True)
class Reason:
    """Something that speaks for a move, as an English sentence.

    A front end can build the sentence in any language from `kind` and `values`. If the reason
    contrasts two moves, the values `best` and `other` say how each fares, in the given `unit`.
    """

    kind: str
    en: str
    values: dict[str, int | str] = field(default_factory=dict, hash=False)


def percent(chance: float) -> int:
    """Round a chance. Only what happened in no sampled deal gets 0, and only in all of them 100."""
    if not 1e-9 < chance < 1 - 1e-9:
        return 100 * (chance > 0.5)
    return min(max(round(100 * chance), 1), 99)


def how_often(percentage: int) -> str:
    """Put a chance into words, to the nearest tenth."""
    if percentage in (0, 100):
        return "every time" if percentage else "never"
    tenths = (percentage + 5) // 10
    if tenths == 0:
        return "hardly ever"
    if tenths == 10:
        return "almost every time"
    times = "once" if tenths == 1 else f"{tenths} times"
    return f"{times} in 10"


def relative_seat(view: View, seat: int) -> tuple[str, str]:
    """Say where that seat is, as seen from the view's own. Return a code, and words for it."""
    assert view.seat is not None
    seats = len(view.standing)
    step = (seat - view.seat) % seats
    if step == 1:
        return "left", "Your left neighbour"
    if step == seats - 1:
        return "right", "Your right neighbour"
    if 2 * step == seats:
        return "opposite", "The player opposite"
    if step == 2:
        return "second-left", "The second player to your left"
    return "second-right", "The second player to your right"
