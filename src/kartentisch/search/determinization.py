"""Determinization: sampling a whole deal that fits a view.

The search never sees the real hidden cards.
"""

import threading
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Move, View
from kartentisch.games import load_game
from kartentisch.games.kernels import DealState, Kernels, game, load_kernels
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, aligned_buffer, kernel, new_buffer, specialize, template
from kartentisch.jit.rng import Rng
from kartentisch.search.levels import careful_choice
from kartentisch.search.network import Scratch, as_networks, as_scratch

MAX_TRIES = 200_000  # A real view needs far fewer, and a made-up one must not hang.

WholeDeal = tuple[bytes, list[Move], Buffer]  # the deck, the moves, and the struct after them


@kernel
def others(trajectory: Trajectory) -> SeatSet:
    """Return all seats but the viewer's."""
    return (1 << trajectory.seats) - 1 & ~(1 << trajectory.viewer)


@template
def reset_to_start(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """Set the deal to the trajectory's start, and return the number of legal moves."""
    game.copy_match_context(deal, trajectory)
    game.deal_cards(deal, trajectory.deck, trajectory.leader)
    return game.list_moves(deal, moves)


@template
def replay(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """Set the deal to the trajectory's end, and return the number of legal moves."""
    count = reset_to_start(trajectory, deal, moves)
    for step in range(trajectory.length):
        count = game.play(deal, trajectory.moves[step], moves)
    return count


@template
def _resample(
    buffer: Buffer, deal_buffer: Buffer, scratch_buffer: Buffer, rng: Rng, running: bool
) -> int:
    """Count the legal moves. Whether there are any is public, so reject deals that disagree."""
    trajectory, scratch = as_trajectory(buffer), as_scratch(scratch_buffer)
    deal, count = game.as_deal(deal_buffer), 0
    for _ in range(MAX_TRIES):
        game.redeal(trajectory, rng, deal, scratch.game_scratch)
        count = replay(trajectory, deal, scratch.moves)
        if (count > 0) == running:
            break
    # The view's standing already includes a finished deal.
    game.copy_match_context(deal, trajectory)
    return count


@template
def _choose(networks: Buffer, deal: Buffer, scratch: Buffer, count: int, by_habit: bool) -> int:
    policy = as_networks(networks).policy
    return careful_choice(policy, by_habit, game.as_deal(deal), count, as_scratch(scratch))


class Opinion(NamedTuple):
    """What is known of each legal move before any search. The unseen cards do not affect it."""

    logits: NDArray[np.float64]  # the policy's
    certain: NDArray[np.bool_]


class KnownCards(Protocol):
    """The cards that a record states beyond a seat's view."""

    def mark(self, trajectory: Trajectory) -> None:
        """Write them into the trajectory, so that the Markov chains leave them where they are."""

    def sampled_deal(self, seed: int) -> Buffer:
        """Return the struct of a random deal that has them, after the record's last move."""


class Determinization:
    """A sampled trajectory that fits a view, and the `deal` to which it leads."""

    def __init__(self, view: View, seed: int = 0, known: KnownCards | None = None) -> None:
        self._known, self._running = known, view.turn is not None
        self.kernels: Kernels = load_kernels(view.game)
        self.trajectory = self.kernels.trajectory_of(view)
        self.deal = new_buffer(self.kernels.deal_type)
        self.scratch = new_buffer(Scratch)
        self.rng = np.array([seed], np.int64)
        self.legal_move_count = 0
        if known:
            known.mark(as_trajectory(self.trajectory))
        self.resample()

    def resample(self) -> None:
        """Deal the unseen cards again, to fit the same view."""
        resample = specialize(_resample, self.kernels, nogil=False)
        self.legal_move_count = resample(
            self.trajectory, self.deal, self.scratch, self.rng, self._running
        )
        if self._known:
            self.deal[:] = self._known.sampled_deal(int(self.rng[0]))

    def opinion(self, networks: Buffer) -> Opinion:
        """Score the legal moves, and find those that are sure to avoid the penalty."""
        count, scratch = self.legal_move_count, as_scratch(self.scratch)
        choose = specialize(_choose, self.kernels, nogil=False)
        choose(networks, self.deal, self.scratch, count, False)
        return Opinion(
            np.array(scratch.scores, float)[:count], np.array(scratch.certain, bool)[:count]
        )


class _Workspace(threading.local):
    """One thread's memory for quick questions about a game's views."""

    def __init__(self, name: str) -> None:
        self.kernels = kernels = load_kernels(name)
        self.deck_size = len(load_game(name).deck)
        self.buffers = new_buffer(kernels.deal_type), aligned_buffer(Scratch)
        self.rng = np.zeros(1, np.int64)
        self.resample = specialize(_resample, kernels, nogil=False)
        self.choose = specialize(_choose, kernels, nogil=False)


_workspace = cache(_Workspace)


def own_scratch(name: str) -> Buffer:
    """Return this thread's scratch for the game, which keeps what it has worked out about hands."""
    return _workspace(name).buffers[1]


def careful_move(view: View, networks: Buffer, by_habit: bool) -> Move:
    """Return the policy's move or the habit's, unless only others are certain."""
    own = _workspace(view.game)
    deal, scratch = own.buffers
    count = own.resample(own.kernels.trajectory_of(view), deal, scratch, own.rng, True)
    return view.legal_moves[own.choose(networks, deal, scratch, count, by_habit)]


def sample_deal(view: View, seed: int, known_cards: Sequence[int] = ()) -> WholeDeal:
    """Draw a deal that fits, as a shuffle would.

    `known_cards` is the trajectory's field of that name, for a game whose `redeal` reads it.
    """
    own = _workspace(view.game)
    buffer = own.kernels.trajectory_of(view)
    own.rng[0], trajectory = seed, as_trajectory(buffer)
    if known_cards:
        trajectory.known_cards[: len(known_cards)] = known_cards
    running = view.turn is not None
    if (own.resample(buffer, *own.buffers, own.rng, running) > 0) != running:
        fault = "have a move" if running else "be stuck"
        raise BadInput("bad-view", f"with the unseen cards, the seat on turn cannot {fault}")
    return whole_deal(view.game, trajectory, own.buffers[0])


def whole_deal(name: str, trajectory: Trajectory, deal: Buffer) -> WholeDeal:
    """Return copies of the trajectory's deck and moves, and of the deal that they lead to."""
    own = _workspace(name)
    moves = [*map(own.kernels.move_with_code, trajectory.moves[: trajectory.length])]
    return bytes(trajectory.deck)[: own.deck_size], moves, deal.copy()  # type: ignore[call-overload]
