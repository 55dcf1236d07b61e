"""From a view to a whole deal that fits it. This is the only way in which a search gets cards."""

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
    """All seats but the viewer's."""
    return (1 << trajectory.seats) - 1 & ~(1 << trajectory.viewer)


@template
def open_deal(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """The trajectory before its first move."""
    game.set_up(deal, trajectory)
    game.begin(deal, trajectory.deck, trajectory.leader)
    return game.list_moves(deal, moves)


@template
def replay(trajectory: Trajectory, deal: DealState, moves: Ints) -> int:
    """The trajectory after its last move."""
    count = open_deal(trajectory, deal, moves)
    for step in range(trajectory.count):
        count = game.play(deal, trajectory.moves[step], moves)
    return count


@template
def _fill_in(trajectories: Buffer, deals: Buffer, scratch_buffer: Buffer, rng: Rng) -> int:
    trajectory, deal, scratch = (
        as_trajectory(trajectories),
        game.as_deal(deals),
        as_scratch(scratch_buffer),
    )
    game.redeal(trajectory, others(trajectory), rng, deal, scratch.cards)
    count = replay(trajectory, deal, scratch.moves)
    game.set_up(deal, trajectory)  # the view's standing includes a finished deal already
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
        as_trajectory(self.trajectory).viewer = (
            len(view.standing) if view.seat is None else view.seat
        )
        self.deal = new_buffer(self.kernels.deal_type)
        self.scratch = new_buffer(Scratch)
        self.rng = np.array([seed], np.int64)
        self.count = 0
        self.resample()

    def resample(self) -> None:
        """Another trajectory that fits the same view."""
        fill_in = specialize(_fill_in, self.kernels, nogil=False)
        self.count = fill_in(self.trajectory, self.deal, self.scratch, self.rng)

    def scores(self, network: Buffer) -> NDArray[np.float32]:
        """The network's score for each legal move. It does not depend on the unseen cards."""
        specialize(_score, self.kernels, nogil=False)(network, self.deal, self.scratch, self.count)
        return np.ctypeslib.as_array(as_scratch(self.scratch).scores)[: self.count].copy()
