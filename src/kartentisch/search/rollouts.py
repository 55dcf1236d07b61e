"""Rollouts: each candidate move is played out by the policy, in each sampled deal."""

from typing import NamedTuple

from kartentisch.games.kernels import DealState, FloatArray, cost, game
from kartentisch.games.trajectory import SeatSet
from kartentisch.jit import Buffer, Floats, Ints, copy_buffer, template
from kartentisch.search.forecast import risk_after, risks_by_loser
from kartentisch.search.network import as_networks, as_scratch, critic_values, score_moves

COST, PENALTY, RISK = MEASURES = range(3)
CRITIC_ALONE = 1.0  # With this share, a rollout stops as soon as the critic is asked.


class Playground(NamedTuple):
    """What all rollouts of one search share."""

    networks: Buffer
    # In training, some seats can play by another policy. In a search there are none.
    other_networks: Buffer
    other_seats: SeatSet
    deal: Buffer  # Each rollout overwrites it.
    scratch: Buffer
    seat: int
    horizon: int  # The critic is asked after this many unforced moves, unless it is 0.
    critic_share: float  # This is its weight beside the deal's outcome.
    risks_by_loser: FloatArray  # the seat's risk if each seat loses this deal


@template
def prepare(shared: Playground, start: Buffer, moves: Ints, successors: Buffer) -> float:
    """Fill in `risks_by_loser` and the deal after each move, and return the unit of risk."""
    scratch, forecaster = as_scratch(shared.scratch), as_networks(shared.networks).forecaster
    for index in range(len(moves)):
        copy_buffer(successors[index], start)
        game.play(game.as_deal(successors[index]), moves[index], scratch.moves)
    return risks_by_loser(
        forecaster, start, shared.deal, shared.seat, scratch, shared.risks_by_loser
    )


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
            result[COST], result[PENALTY] = seats_cost, chance


@template
def rollout(shared: Playground, move: int, result: Floats) -> None:
    """Make the move, and let the policy play on for every seat from that seat's own view."""
    forecaster, scratch = as_networks(shared.networks).forecaster, as_scratch(shared.scratch)
    deal, seats = game.as_deal(shared.deal), len(shared.risks_by_loser)
    count, choices, total, share = game.play(deal, move, scratch.moves), 0, 0, 0.0
    while count:
        best = 0
        if count > 1:
            if choices == shared.horizon > 0:
                estimate(shared, deal, result)
                share = shared.critic_share
                if share == CRITIC_ALONE:
                    return
            own = shared.other_networks if shared.other_seats >> deal.turn & 1 else shared.networks
            best, choices = score_moves(as_networks(own).policy, deal, count, scratch), choices + 1
        count = game.play(deal, scratch.moves[best], scratch.moves)
    for seat in range(seats):
        total += game.penalty(deal, seat)
    penalty = game.penalty(deal, shared.seat)
    risk = risk_after(forecaster, deal, seats, shared.seat, scratch)
    result[PENALTY] = share * result[PENALTY] + (1 - share) * penalty
    result[COST] = share * result[COST] + (1 - share) * cost(penalty, total, seats)
    result[RISK] = share * result[RISK] + (1 - share) * risk


@template
def run_rollouts(shared: Playground, deals: Buffer, moves: Ints, results: FloatArray) -> None:
    """Fill `results`, whose axes are the deal, the move and the measure."""
    for row in range(len(deals)):
        for index in range(len(moves)):
            copy_buffer(shared.deal, deals[row])
            rollout(shared, moves[index], results[row, index])
