"""Determinization: sampling a whole deal that fits a view.

The search never sees the real hidden cards.
"""

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import View
from kartentisch.games import load_game
from kartentisch.games.kernels import DealState, Kernels, game, load_kernels
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, kernel, new_buffer, specialize, template
from kartentisch.jit.rng import Rng
from kartentisch.search.network import Scratch, as_networks, as_scratch, score_moves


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
def _resample(buffer: Buffer, deal_buffer: Buffer, scratch_buffer: Buffer, rng: Rng) -> int:
    trajectory = as_trajectory(buffer)
    deal = game.as_deal(deal_buffer)
    scratch = as_scratch(scratch_buffer)
    game.redeal(trajectory, others(trajectory), rng, deal, scratch.game_scratch)
    count = replay(trajectory, deal, scratch.moves)
    # The view's standing already includes a finished deal.
    game.copy_match_context(deal, trajectory)
    return count


@template
def _score(networks: Buffer, deal_buffer: Buffer, scratch_buffer: Buffer, count: int) -> int:
    return score_moves(
        as_networks(networks).policy, game.as_deal(deal_buffer), count, as_scratch(scratch_buffer)
    )


class Determinization:
    """A sampled trajectory that fits a view, and the `deal` to which it leads."""

    def __init__(self, view: View, seed: int = 0) -> None:
        self.kernels: Kernels = load_kernels(view.game)
        self.deck_size = len(load_game(view.game).deck)
        self.trajectory = self.kernels.trajectory_of(view)
        viewer = len(view.standing) if view.seat is None else view.seat
        as_trajectory(self.trajectory).viewer = viewer
        self.deal = new_buffer(self.kernels.deal_type)
        self.scratch = new_buffer(Scratch)
        self.rng = np.array([seed], np.int64)
        self.legal_move_count = 0
        self.resample()

    def resample(self) -> None:
        """Deal the unseen cards again, to fit the same view."""
        resample = specialize(_resample, self.kernels, nogil=False)
        self.legal_move_count = resample(self.trajectory, self.deal, self.scratch, self.rng)

    def scores(self, networks: Buffer) -> NDArray[np.float32]:
        """Return the policy's score for each legal move. The unseen cards do not affect it."""
        specialize(_score, self.kernels, nogil=False)(
            networks, self.deal, self.scratch, self.legal_move_count
        )
        return np.ctypeslib.as_array(as_scratch(self.scratch).scores)[
            : self.legal_move_count
        ].copy()
