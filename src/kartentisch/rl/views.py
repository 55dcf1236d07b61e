"""Between views and moves on one side, and observations and actions on the other."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.kernel import Buffer, Ints, for_game, template
from kartentisch.core.text import quoted
from kartentisch.core.values import Bot, Move, View
from kartentisch.core.world import game
from kartentisch.search.imagine import Imagined
from kartentisch.search.network import as_scratch

Policy = Callable[[NDArray[np.uint8], NDArray[np.bool_]], Any]


@template
def _observe(deals: Buffer, scratch: Buffer, seat: int, observation: Ints, actions: Ints) -> None:
    deal = game.as_deal(deals)
    game.observe(deal, seat, observation)
    for index in range(len(actions)):
        actions[index] = game.action_of(deal, as_scratch(scratch).moves[index])


def _encoded(view: View) -> tuple[NDArray[np.uint8], NDArray[np.bool_], dict[int, Move]]:
    if view.seat is None:
        raise BadInput("bad-value", "an observation needs a seat's view, not a spectator's")
    imagined = Imagined(view)
    kernels = imagined.kernels
    observation: Any = np.zeros(len(kernels.OBSERVATION_HIGH), np.uint8)
    actions: Any = np.zeros(len(view.legal_moves), np.int64)
    write = for_game(_observe, kernels, nogil=False)
    write(imagined.deal, imagined.scratch, view.seat, observation, actions)
    mask = np.zeros(kernels.ACTIONS, np.bool_)
    mask[actions] = True
    return observation, mask, dict(zip(actions.tolist(), view.legal_moves, strict=True))


def observe(view: View) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """A view's observation and action mask, as the environments give them."""
    observation, mask, _ = _encoded(view)
    return observation, mask


def actions(view: View) -> dict[int, Move]:
    """A view's legal actions, each with its move."""
    return _encoded(view)[2]


def move_for(action: Any, legal: dict[int, Move]) -> Move:
    """The move of an action, which may be any kind of integer."""
    try:
        return legal[operator.index(action)]
    except (TypeError, KeyError):
        raise IllegalMove("illegal-action", f"the action {quoted(action)} is not legal") from None


@dataclass(frozen=True)
class _PolicyBot:
    policy: Policy

    def choose(self, view: View) -> Move:
        observation, mask, legal = _encoded(view)
        return move_for(self.policy(observation, mask), legal)


def as_bot(policy: Policy) -> Bot:
    """A bot made of a function from an observation and a mask to an action."""
    return _PolicyBot(policy)
