"""One sampled deal, played to its end after each of two moves. It is never the real deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.comparison import Comparison
from kartentisch.core.game import Opening
from kartentisch.core.values import Event
from kartentisch.games import load_game
from kartentisch.games.kernels import cost
from kartentisch.search.playouts import NO_MOVE


@dataclass(frozen=True, slots=True)
class ExamplePlay:
    """The cards that a seat played, or the `reserve` that it took instead."""

    seat: int
    cards: tuple[str, ...]
    reserve: bool
    call: str | None


@dataclass(frozen=True, slots=True)
class ExampleTrick:
    """A trick. It has no winner if a player got stuck in it, and `points` only in Schlag."""

    plays: tuple[ExamplePlay, ...]
    winner: int | None
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Continuation:
    """The deal from the trick of the move on, and each seat's penalty at its end."""

    tricks: tuple[ExampleTrick, ...]
    penalties: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Example:
    """How the same sampled deal goes on after the best move, and after the other."""

    best: Continuation
    other: Continuation


def typical_example(comparison: Comparison, other: int, told: Sequence[NDArray[Any]]) -> Example:
    """Pick a deal that shows most of what was told, and of those the one with the median regret.

    Each array in `told` is indexed by the move and the deal, and is higher for the best move.
    """
    view = comparison.view
    penalties = COACHES[view.game].penalties(comparison.states[[0, other], :, -1]).astype(float)
    costs = cost(penalties[..., view.seat], penalties.sum(axis=-1), len(view.standing))
    regrets = costs[1] - costs[0]
    shows = sum((each[0] > each[1] for each in told), (len(told) + 1) * (regrets > 0))
    deals = np.flatnonzero(shows == shows.max())
    deal = deals[np.argsort(regrets[deals], kind="stable")[(len(deals) - 1) // 2]]
    return Example(_continuation(comparison, 0, deal), _continuation(comparison, other, deal))


def _continuation(comparison: Comparison, move: int, deal: int) -> Continuation:
    view: Any = comparison.view
    game = load_game(view.game)
    position = game.start(Opening(view.deal, 0, view.standing, game.deck, view.rules))
    position.buffer[:] = comparison.deals[deal]
    position.refresh()
    events: list[Event] = list(view.trick)
    line = comparison.lines[move, deal]
    for code in line[line != NO_MOVE].tolist():
        happened = position.play_with_events(comparison.kernels.move_with_code(code))
        events += [each.public for each in happened]
    return Continuation(_tricks(events), position.penalties)


def _tricks(events: Sequence[Any]) -> tuple[ExampleTrick, ...]:
    tricks, plays = [], list[ExamplePlay]()
    for event in events:
        if event.type == "trick-won":
            tricks.append(ExampleTrick(tuple(plays), event.seat, getattr(event, "points", None)))
            plays = []
        elif event.type in ("card-played", "cards-played", "reserve-taken"):
            cards = event.cards if event.type == "cards-played" else [event.card]
            reserve, call = event.type == "reserve-taken", getattr(event, "call", None)
            plays.append(ExamplePlay(event.seat, tuple(cards), reserve, call))
    return (*tricks, ExampleTrick(tuple(plays), None)) if plays else tuple(tricks)
