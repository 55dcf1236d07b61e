"""Determinization: sampling a whole deal that fits a view.

The search never sees the real hidden cards.
"""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Move, View
from kartentisch.games import load_game
from kartentisch.games.kernels import DealState, Kernels, game, load_kernels
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, aligned_buffer, kernel, new_buffer, specialize, template
from kartentisch.jit.rng import Rng
from kartentisch.search.network import Scratch, as_networks, as_scratch, score_moves

MAX_TRIES = 200_000  # A real view needs far fewer, and a made-up one must not hang.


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
def _score(networks: Buffer, deal_buffer: Buffer, scratch_buffer: Buffer, count: int) -> int:
    return score_moves(
        as_networks(networks).policy, game.as_deal(deal_buffer), count, as_scratch(scratch_buffer)
    )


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

    def scores(self, networks: Buffer) -> NDArray[np.float32]:
        """Return the policy's score for each legal move. The unseen cards do not affect it."""
        count = self.legal_move_count
        specialize(_score, self.kernels, nogil=False)(networks, self.deal, self.scratch, count)
        return np.array(as_scratch(self.scratch).scores, np.float32)[:count]


class _Workspace(threading.local):
    """One thread's memory for quick questions about a game's views."""

    def __init__(self, name: str) -> None:
        self.kernels = kernels = load_kernels(name)
        self.deck_size = len(load_game(name).deck)
        self.buffers = new_buffer(kernels.deal_type), aligned_buffer(Scratch)
        self.rng = np.zeros(1, np.int64)
        self.resample = specialize(_resample, kernels, nogil=False)
        self.score = specialize(_score, kernels, nogil=False)


_workspace = cache(_Workspace)


def policys_move(view: View, networks: Buffer) -> Move:
    """Return the move that the policy scores highest."""
    own = _workspace(view.game)
    deal, scratch = own.buffers
    count = own.resample(own.kernels.trajectory_of(view), deal, scratch, own.rng, True)
    return view.legal_moves[own.score(networks, deal, scratch, count)]


def sample_deal(
    view: View, seed: int, known_cards: Sequence[int] = ()
) -> tuple[bytes, list[Move], Buffer]:
    """Draw a deal that fits, as a shuffle would. Return its deck, its moves and its struct.

    `known_cards` is the trajectory's field of that name, for a game whose `redeal` reads it.
    """
    own = _workspace(view.game)
    kernels, buffer = own.kernels, own.kernels.trajectory_of(view)
    own.rng[0], trajectory = seed, as_trajectory(buffer)
    if known_cards:
        trajectory.known_cards[: len(known_cards)] = known_cards
    running = view.turn is not None
    if (own.resample(buffer, *own.buffers, own.rng, running) > 0) != running:
        fault = "have a move" if running else "be stuck"
        raise BadInput("bad-view", f"with the unseen cards, the seat on turn cannot {fault}")
    moves = [*map(kernels.move_with_code, trajectory.moves[: trajectory.length])]
    deck = bytes(trajectory.deck)[: own.deck_size]  # type: ignore[call-overload]
    return deck, moves, own.buffers[0].copy()
