"""A principle is a rule of thumb that prefers some moves to others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from kartentisch.coach.reasons import Reason
from kartentisch.core.values import Move, View


class Principle(NamedTuple):
    """A rule of thumb, with its English words. It prefers the move with the higher `merit`.

    Where it does not apply, all moves have the same merit. If its sentence is hard to apply,
    `evidence` says what it comes to for the better of two moves.
    """

    id: str
    name: str
    sentence: str
    merit: Callable[[Any, Any], int]
    about_call: bool = False
    evidence: Callable[[Any, Any, Any], Reason] | None = None


def preferred(principles: Iterable[Principle], view: View) -> Sequence[Move]:
    """Return the moves that are left once each principle in turn has dropped the lesser ones."""
    moves: Sequence[Move] = view.legal_moves
    for principle in principles:
        if len(moves) < 2:
            break
        merits = [principle.merit(view, move) for move in moves]
        most = max(merits)
        moves = [move for move, merit in zip(moves, merits, strict=True) if merit == most]
    return moves


def deciding(
    principles: Iterable[Principle], view: View, best: Move, other: Move
) -> Principle | None:
    """Return the first principle that prefers the best move to the other, if one does.

    Against an earlier one that prefers the other, it must like no legal move more than the best.
    """
    is_opposed = False
    for principle in principles:
        merit = principle.merit(view, best)
        lead = merit - principle.merit(view, other)
        rivals = view.legal_moves if is_opposed else ()
        if lead > 0 and all(principle.merit(view, move) <= merit for move in rivals):
            return principle
        is_opposed |= lead < 0
    return None


def remarks(
    principles: Sequence[Principle], found: Principle, view: View, best: Move, other: Move
) -> Iterator[Reason]:
    """Yield the deciding principle's evidence, and name an earlier one that it has outweighed."""
    if found.evidence:
        yield found.evidence(view, best, other)
    earlier = principles[: principles.index(found)]
    if lost := next((p for p in earlier if p.merit(view, other) > p.merit(view, best)), None):
        yield Reason("outweighs", f'Here that outweighs "{lost.name}".', {"principle": lost.id})
