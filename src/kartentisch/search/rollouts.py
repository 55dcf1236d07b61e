"""Rollouts: each candidate move is played out by the network, in each sampled trajectory."""

from kartentisch.games.kernels import DealState, FloatArray, game
from kartentisch.games.trajectory import as_trajectory
from kartentisch.jit import Buffer, Floats, Ints, copy_buffer, template
from kartentisch.search.beliefs import CURRENT, PROPOSAL, Workspace, metropolis_step
from kartentisch.search.determinization import replay
from kartentisch.search.network import (
    Network,
    Scratch,
    as_network,
    as_scratch,
    critic_values,
    score_moves,
)

SAMPLES_PER_CHAIN = 8
# A chain takes this many steps before its first sample, and this many before each later one.
BURN_IN, THINNING = 12, 3


@template
def rollout(
    network: Network, deal: DealState, move: int, scratch: Scratch, penalties: Floats
) -> None:
    """Make the move, and let the network play on for every seat from that seat's own view.

    At the game's `HORIZON` the critic stops the rollout, and estimates each seat's chance to lose.
    """
    count, choices, seats = game.play(deal, move, scratch.moves), 0, len(penalties)
    while count:
        best = 0
        if count > 1:
            if choices == game.HORIZON > 0:
                critic_values(network, deal, scratch)
                for seat_offset in range(seats):
                    cost = -scratch.layer[seat_offset] * game.reward_scale(deal)
                    # This inverts `games.kernels.cost`, assuming that the penalties sum to 1.
                    penalties[(deal.turn + seat_offset) % seats] = (1 + (seats - 1) * cost) / seats
                return
            best, choices = score_moves(network, deal, count, scratch), choices + 1
        count = game.play(deal, scratch.moves[best], scratch.moves)
    for seat in range(seats):
        penalties[seat] = game.penalty(deal, seat)


@template
def run_chains(
    weights: Buffer, workspace: Workspace, candidates: Ints, penalties: FloatArray
) -> None:
    """Fill `penalties`, whose axes are the chain, the sample, the candidate and the seat."""
    network, scratch = as_network(weights), as_scratch(workspace.scratch)
    trajectory = as_trajectory(workspace.trajectories[CURRENT])
    deal = game.as_deal(workspace.deals[PROPOSAL])
    for chain in range(len(penalties)):
        for sample in range(SAMPLES_PER_CHAIN):
            for step in range(THINNING if sample else BURN_IN):
                metropolis_step(network, workspace, sample == step == 0)
            replay(trajectory, game.as_deal(workspace.deals[CURRENT]), scratch.moves)
            for index in range(len(candidates)):
                copy_buffer(workspace.deals[PROPOSAL], workspace.deals[CURRENT])
                rollout(network, deal, candidates[index], scratch, penalties[chain, sample, index])
