"""What the coach says about a move, and the words that both games share."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kartentisch.core.values import View


@dataclass(frozen=True, slots=True)
class Reason:
    """Something that speaks for a move, as an English and a German sentence.

    A front end can build the sentence in any language from `kind` and `values`. If the reason
    contrasts two moves, the values `best` and `other` say how each fares, in the given `unit`.
    """

    kind: str
    en: str
    de: str
    values: dict[str, int | str] = field(default_factory=dict, hash=False)


class Words(NamedTuple):
    """A part of a sentence, in both languages."""

    en: str
    de: str


def percent(chance: float) -> int:
    """Round a chance. Only what happened in no sampled deal gets 0, and only in all of them 100."""
    if not 1e-9 < chance < 1 - 1e-9:
        return 100 * (chance > 0.5)
    return min(max(round(100 * chance), 1), 99)


def how_often(percentage: int) -> Words:
    """Put a chance into words, to the nearest tenth."""
    if percentage in (0, 100):
        return Words("every time", "jedes Mal") if percentage else Words("never", "nie")
    tenths = (percentage + 5) // 10
    if tenths == 0:
        return Words("hardly ever", "fast nie")
    if tenths == 10:
        return Words("almost every time", "fast immer")
    times = "once" if tenths == 1 else f"{tenths} times"
    return Words(f"{times} in 10", f"in {tenths} von 10 Fällen")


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
