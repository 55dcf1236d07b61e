"""Where the unseen cards probably are, given how the other seats have played.

A Markov chain starts from any trajectory that fits the view. Each step redeals some seats, and
keeps the result or not by how well it explains their moves (the Metropolis algorithm).
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import FloatArray, game
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory
from kartentisch.jit import Buffer, copy_buffer, count_bits, kernel, template
from kartentisch.jit.rng import random_below, random_fraction
from kartentisch.search.determinization import others, reset_to_start
from kartentisch.search.network import Network, Scratch, as_scratch, score_moves

# The others may be people, who follow the network's scores loosely and sometimes play anything.
TEMPERATURE, EPSILON = 1.5, 0.04
CURRENT, PROPOSAL = 0, 1


class Workspace(NamedTuple):
    """One thread's buffers. The first three have a `CURRENT` row and a `PROPOSAL` row."""

    trajectories: Buffer
    deals: Buffer
    log_likelihoods: FloatArray  # how well each seat's moves are explained
    scratch: Buffer
    rng: NDArray[np.int64]


@kernel
def softmax_of(scratch: Scratch, count: int, best: int, move: int) -> float:
    """Return the move's probability among the moves that were just scored."""
    total = own = 0.0
    for index in range(count):
        weight = math.exp((scratch.scores[index] - scratch.scores[best]) / TEMPERATURE)
        total += weight
        own += weight * (scratch.moves[index] == move)
    return own / total


@template
def proposal_log_likelihoods(network: Network, workspace: Workspace, seats: SeatSet) -> None:
    """Compute the log-likelihood of these seats' moves in the proposed trajectory."""
    trajectory = as_trajectory(workspace.trajectories[PROPOSAL])
    scratch = as_scratch(workspace.scratch)
    deal = game.as_deal(workspace.deals[PROPOSAL])
    log_likelihoods = workspace.log_likelihoods[PROPOSAL]
    for seat in range(trajectory.seats):
        log_likelihoods[seat] = 0 if seats >> seat & 1 else workspace.log_likelihoods[CURRENT, seat]
    count = reset_to_start(trajectory, deal, scratch.moves)
    for step in range(trajectory.length):
        if count > 1 and seats >> deal.turn & 1:
            best = score_moves(network, deal, count, scratch)
            chance = softmax_of(scratch, count, best, trajectory.moves[step])
            chance = (1 - EPSILON) * chance + EPSILON / count
            log_likelihoods[deal.turn] += math.log(chance)
        count = game.play(deal, trajectory.moves[step], scratch.moves)


@template
def pick_seats(trajectory: Trajectory, workspace: Workspace) -> SeatSet:
    """Pick at random the other seats whose cards the next step redeals."""
    seats = 0
    while count_bits(seats) < game.SEATS_REDEALT:
        seats |= 1 << random_below(workspace.rng, trajectory.seats) & others(trajectory)
    return seats


@template
def metropolis_step(network: Network, workspace: Workspace, restart: bool) -> None:
    """Take one step of the chain. With `restart`, redeal all and accept the result."""
    copy_buffer(workspace.trajectories[PROPOSAL], workspace.trajectories[CURRENT])
    proposal = as_trajectory(workspace.trajectories[PROPOSAL])
    scratch = as_scratch(workspace.scratch)
    seats = others(proposal) if restart else pick_seats(proposal, workspace)
    game.redeal(
        proposal,
        seats,
        workspace.rng,
        game.as_deal(workspace.deals[PROPOSAL]),
        scratch.game_scratch,
    )
    proposal_log_likelihoods(network, workspace, seats)
    log_acceptance_ratio = 0.0
    for seat in range(proposal.seats):
        log_acceptance_ratio += (
            workspace.log_likelihoods[PROPOSAL, seat] - workspace.log_likelihoods[CURRENT, seat]
        )
    if restart or log_acceptance_ratio > math.log(random_fraction(workspace.rng)):
        copy_buffer(workspace.trajectories[CURRENT], workspace.trajectories[PROPOSAL])
        for seat in range(proposal.seats):
            workspace.log_likelihoods[CURRENT, seat] = workspace.log_likelihoods[PROPOSAL, seat]
