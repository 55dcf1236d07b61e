"""Rollouts: each candidate move is played out by a table of players, in each sampled deal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import DealState, FloatArray, cost, game
from kartentisch.jit import Buffer, Floats, Ints, copy_buffer, template
from kartentisch.search.forecast import risk_after
from kartentisch.search.network import as_networks, as_scratch, critic_values
from kartentisch.search.population import Players, choose

COST, PENALTY, RISK, CHANCE = MEASURES = range(4)  # The last is the chance of a penalty.
CRITIC_ALONE = 1.0  # With this share, a rollout stops as soon as the critic is asked.


class Playground(NamedTuple):
    """What all rollouts of one search share."""

    networks: Buffer
    deal: Buffer  # Each rollout overwrites it.
    scratch: Buffer
    rng: NDArray[np.int64]  # for the players' choices
    seat: int
    horizon: int  # The critic is asked after this many unforced moves, unless it is 0.
    critic_share: float  # This is its weight beside the deal's outcome.
    risks_by_loser: FloatArray  # the seat's risk if each seat loses this deal


@template
def estimate(shared: Playground, deal: DealState, result: Floats) -> None:
    """Let the critic estimate each seat's chance of losing a running deal."""
    scratch, seats = as_scratch(shared.scratch), len(shared.risks_by_loser)
    critic_values(as_networks(shared.networks).critic, deal, scratch)
    # The estimates should add up to zero, and removing their mean removes part of their noise.
    mean = 0.0
    for step in range(seats):
        mean += scratch.layer[step] / seats
    result[RISK] = 0
    for step in range(seats):
        seat, seats_cost = (deal.turn + step) % seats, mean - scratch.layer[step]
        seats_cost *= game.reward_scale(deal)
        # This inverts `games.kernels.cost`, assuming that the penalties sum to 1.
        chance = (1 + (seats - 1) * seats_cost) / seats
        result[RISK] += chance * shared.risks_by_loser[seat]
        if seat == shared.seat:
            result[COST], result[PENALTY], result[CHANCE] = seats_cost, chance, chance


@template
def rollout(
    shared: Playground, players: Players, move: int, result: Floats, states: Buffer, line: Ints
) -> None:
    """Make the move, and let each player play on from its own seat's view.

    Unless they are empty, `line` gets the moves, and `states` the deal after each trick. The rows
    that are left over, and always the last, get the deal's end.
    """
    networks, scratch = as_networks(shared.networks), as_scratch(shared.scratch)
    deal, seats = game.as_deal(shared.deal), len(shared.risks_by_loser)
    first_trick, length, choices, total, share, kept = deal.tricks_played, 0, 0, 0, 0.0, 0
    while True:
        if len(line):
            line[length], length = move, length + 1
        count = game.play(deal, move, scratch.moves)
        while kept < len(states) and (
            not count or kept < min(deal.tricks_played - first_trick, len(states) - 1)
        ):
            copy_buffer(states[kept], shared.deal)
            kept += 1
        if not count:
            break
        if count > 1 and choices == shared.horizon > 0:
            estimate(shared, deal, result)
            share = shared.critic_share
            if share == CRITIC_ALONE:
                return
        choices += count > 1
        move = scratch.moves[choose(networks, players[deal.turn], deal, count, scratch, shared.rng)]
    for seat in range(seats):
        total += game.penalty(deal, seat)
    penalty = game.penalty(deal, shared.seat)
    risk = risk_after(networks.forecaster, deal, seats, shared.seat, scratch)
    result[COST] = share * result[COST] + (1 - share) * cost(penalty, total, seats)
    result[PENALTY] = share * result[PENALTY] + (1 - share) * penalty
    result[RISK] = share * result[RISK] + (1 - share) * risk
    result[CHANCE] = share * result[CHANCE] + (1 - share) * (penalty > 0)


class Results(NamedTuple):
    """What `rollout` writes. Each array is indexed by the move, and then by the deal."""

    results: FloatArray
    states: Buffer
    lines: NDArray[np.int16]


@template
def run_rollouts(
    shared: Playground, deals: Buffer, tables: Players, moves: Ints, out: Results
) -> None:
    """Try each move in each deal, at that deal's table and with the same random numbers."""
    for row in range(len(deals)):
        start = shared.rng[0]
        for index in range(len(moves)):
            copy_buffer(shared.deal, deals[row])
            shared.rng[0] = start
            result, states = out.results[index, row], out.states[index, row]
            rollout(shared, tables[row], moves[index], result, states, out.lines[index, row])
