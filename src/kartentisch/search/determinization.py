"""Determinization: from a view to a whole deal that fits it. The search has no other cards."""

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import View
from kartentisch.games import load_game
from kartentisch.games.kernels import DealState, Kernels, game, load_kernels
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, kernel, new_buffer, specialize, template
from kartentisch.jit.rng import Rng
from kartentisch.search.network import Scratch, as_network, as_scratch, score_moves


@kernel
def others(trajectory: Trajectory) -> SeatSet:
    """Return all seats but the viewer's."""
    return (1 << trajectory.seats) - 1 & ~(1 << trajectory.viewer)


@template
def open_deal(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """Set the deal to the trajectory's start, and return the number of legal moves."""
    game.set_up(deal, trajectory)
    game.begin(deal, trajectory.deck, trajectory.leader)
    return game.list_moves(deal, moves)


@template
def replay(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """Set the deal to the trajectory's end, and return the number of legal moves."""
    count = open_deal(trajectory, deal, moves)
    for step in range(trajectory.count):
        count = game.play(deal, trajectory.moves[step], moves)
    return count


@template
def _resample(buffer: Buffer, deals: Buffer, scratch_buffer: Buffer, rng: Rng) -> int:
    trajectory = as_trajectory(buffer)
    deal = game.as_deal(deals)
    scratch = as_scratch(scratch_buffer)
    game.redeal(trajectory, others(trajectory), rng, deal, scratch.cards)
    count = replay(trajectory, deal, scratch.moves)
    game.set_up(deal, trajectory)  # The view's standing already includes a finished deal.
    return count


@template
def _score(network: Buffer, deals: Buffer, scratch_buffer: Buffer, count: int) -> int:
    return score_moves(as_network(network), game.as_deal(deals), count, as_scratch(scratch_buffer))


class Determinization:
    """A sampled trajectory that fits a view, and the `deal` to which it leads.

    `count` is the number of legal moves in that deal.
    """

    def __init__(self, view: View, seed: int = 0) -> None:
        self.kernels: Kernels = load_kernels(view.game)
        self.deck_size = len(load_game(view.game).deck)
        self.trajectory = self.kernels.trajectory_of(view)
        viewer = len(view.standing) if view.seat is None else view.seat
        as_trajectory(self.trajectory).viewer = viewer
        self.deal = new_buffer(self.kernels.deal_type)
        self.scratch = new_buffer(Scratch)
        self.rng = np.array([seed], np.int64)
        self.count = 0
        self.resample()

    def resample(self) -> None:
        """Deal the unseen cards again, to fit the same view."""
        resample = specialize(_resample, self.kernels, nogil=False)
        self.count = resample(self.trajectory, self.deal, self.scratch, self.rng)

    def scores(self, network: Buffer) -> NDArray[np.float32]:
        """Return the network's score for each legal move. The unseen cards do not affect it."""
        specialize(_score, self.kernels, nogil=False)(network, self.deal, self.scratch, self.count)
        return np.ctypeslib.as_array(as_scratch(self.scratch).scores)[: self.count].copy()
