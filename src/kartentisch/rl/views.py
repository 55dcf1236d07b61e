"""Turning views into observations, and actions into moves."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.text import quoted
from kartentisch.core.values import Bot, Move, View
from kartentisch.games.kernels import Kernels, cost, game
from kartentisch.games.trajectory import as_trajectory
from kartentisch.jit import Buffer, Ints, specialize, template
from kartentisch.search.determinization import Determinization

Policy = Callable[[NDArray[np.uint8], NDArray[np.bool_]], SupportsIndex]
VERSIONS = range(1, 3)


@template
def _observe(deal_buffer: Buffer, seat: int, observation: Ints) -> None:
    game.observe(game.as_deal(deal_buffer), seat, observation)


@template
def _observe_history(deal_buffer: Buffer, trajectory: Buffer, seat: int, observation: Ints) -> None:
    game.observe_history(game.as_deal(deal_buffer), as_trajectory(trajectory), seat, observation)


@template
def _to_actions(deal_buffer: Buffer, moves: Ints) -> None:
    for index in range(len(moves)):
        moves[index] = game.action_of(game.as_deal(deal_buffer), moves[index])


def checked_version(version: object) -> int:
    """Return the version of the observation that somebody has asked for."""
    return whole_number(version, "version", VERSIONS)


def observation_high(kernels: Kernels, version: int) -> NDArray[np.uint8]:
    """Return the greatest value of each entry. A later version only adds entries."""
    return np.concatenate([kernels.OBSERVATION_HIGH, kernels.HISTORY_HIGH][:version])


def observation_of(kernels: Kernels, deal: Buffer, seat: int) -> NDArray[np.uint8]:
    """Return what the seat knows of the deal in this buffer, in version 1."""
    observation = np.zeros(len(kernels.OBSERVATION_HIGH), np.uint8)
    specialize(_observe, kernels, nogil=False)(deal, seat, observation)
    return observation


def actions_of(kernels: Kernels, deal: Buffer, moves: Sequence[Move]) -> dict[int, Move]:
    """Return the deal's legal moves by their actions."""
    codes = np.array([move._code for move in moves], np.int64)
    specialize(_to_actions, kernels, nogil=False)(deal, codes)
    return dict(zip(codes.tolist(), moves, strict=True))


def rewards_of(penalties: Sequence[int]) -> list[float]:
    """Return each seat's reward, which is minus its cost."""
    return [-cost(own, sum(penalties), len(penalties)) for own in penalties]


def _encoded(
    view: View, version: int
) -> tuple[NDArray[np.uint8], NDArray[np.bool_], dict[int, Move]]:
    if view.seat is None:
        raise BadInput("bad-value", "an observation needs a seat's view, not a spectator's")
    sampled = Determinization(view)
    legal = actions_of(sampled.kernels, sampled.deal, view.legal_moves)
    mask = np.zeros(sampled.kernels.ACTIONS, np.bool_)
    mask[list(legal)] = True
    observation = observation_of(sampled.kernels, sampled.deal, view.seat)
    if version > 1:
        observation = np.concatenate([observation, np.zeros_like(sampled.kernels.HISTORY_HIGH)])
        write = specialize(_observe_history, sampled.kernels, nogil=False)
        write(sampled.deal, sampled.trajectory, view.seat, observation)
    return observation, mask, legal


def observe(view: View, version: int = 1) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Return a view's observation and action mask, as the environments give them."""
    observation, mask, _ = _encoded(view, checked_version(version))
    return observation, mask


def actions(view: View) -> dict[int, Move]:
    """Return a view's legal actions, each with its move."""
    return _encoded(view, 1)[2]


def move_for(action: SupportsIndex, legal: dict[int, Move]) -> Move:
    """Return the move of an action, which may be any kind of integer."""
    try:
        return legal[operator.index(action)]
    except TypeError:
        message = f"an action must be one whole number, not {quoted(action)}"
        raise IllegalMove("illegal-action", message) from None
    except KeyError:
        raise IllegalMove("illegal-action", f"the action {quoted(action)} is not legal") from None


@dataclass(frozen=True)
class _PolicyBot:
    policy: Policy
    version: int

    def choose(self, view: View) -> Move:
        observation, mask, legal = _encoded(view, self.version)
        return move_for(self.policy(observation, mask), legal)


def as_bot(policy: Policy, version: int = 1) -> Bot:
    """Make a bot of a function from an observation and a mask to an action."""
    return _PolicyBot(policy, checked_version(version))
