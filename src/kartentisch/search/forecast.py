"""A seat's risk: its chance of losing the match, as the `Forecaster` estimates it."""

import math

from kartentisch.games.features import STANDING_FEATURES
from kartentisch.games.kernels import DealState, FloatArray, Penalty, game
from kartentisch.jit import (
    Buffer,
    Floats,
    copy_buffer,
    kernel,
    sum_positive_rows,
    sum_rows,
    template,
)
from kartentisch.search.network import (
    FORECAST_INPUTS,
    FORECAST_WIDTH,
    Forecaster,
    Scratch,
    relu_dot,
)

# The bots minimize their risk, mixed with this share of the deal's cost, so that a match that
# looks settled is still played properly.
COST_SHARE = 0.1
# The risk is rescaled to vary about as much as the cost. Its unit is this share of the range that
# the deal's possible losers give it, after `MIN_RISK_RANGE` is added to that range.
RISK_UNIT, MIN_RISK_RANGE = 0.4, 0.03


@kernel
def objective(cost: Penalty, risk: Penalty) -> Penalty:
    """Return what the bots minimize, given a cost and a risk that are each divided by its unit."""
    return COST_SHARE * cost + (1 - COST_SHARE) * risk


@template
def describe_pair(
    deal: DealState, seats: int, leader: int, number: int, seat: int, other: int, out: Floats
) -> None:
    """Write the forecaster's inputs for two seats, before the deal with this number and leader."""
    game.standing_features(deal, seat, other, number, out)
    out[STANDING_FEATURES] = seat == leader
    out[STANDING_FEATURES + 1] = other == leader
    out[STANDING_FEATURES + 2] = (seat + seats - leader) % seats / seats
    out[STANDING_FEATURES + 3] = seats - 4
    game.pace_features(deal, seat, other, number, out, STANDING_FEATURES + 4)


@template
def risk_before(
    forecaster: Forecaster,
    deal: DealState,
    seats: int,
    leader: int,
    number: int,
    seat: int,
    scratch: Scratch,
) -> float:
    """Return the seat's risk with the deal's standing, before the deal with this number."""
    for index in range(FORECAST_WIDTH):
        scratch.rows[index] = index
        scratch.layer[index] = 0
    for step in range(1, seats):
        describe_pair(deal, seats, leader, number, seat, (seat + step) % seats, scratch.scales)
        bias, matrix = forecaster.pair_bias, forecaster.pair
        sum_rows(scratch.context, bias, matrix, scratch.rows, scratch.scales, FORECAST_INPUTS)
        for index in range(FORECAST_WIDTH):
            scratch.layer[index] += max(scratch.context[index], 0)
    sum_positive_rows(scratch.layer, forecaster.head_bias, forecaster.head, scratch.layer)
    return 1 / (1 + math.exp(-relu_dot(forecaster.score, scratch)))


@template
def risk_after(
    forecaster: Forecaster, deal: DealState, seats: int, seat: int, scratch: Scratch
) -> float:
    """Return the seat's risk after a finished deal. It is 0 or 1 if the match is over."""
    if deal.ended_by:
        return 1.0 if game.loses_match(deal, seat) else 0.0
    leader = game.next_leader(deal)
    return risk_before(forecaster, deal, seats, leader, deal.number + 1, seat, scratch)


@template
def risks_by_loser(
    forecaster: Forecaster,
    running: Buffer,
    spare: Buffer,
    seat: int,
    scratch: Scratch,
    risks: FloatArray,
) -> float:
    """Fill in the seat's risk for each loser of a running deal, and return the risk's unit."""
    deal, lowest, highest = game.as_deal(spare), 1.0, 0.0
    for loser in range(len(risks)):
        copy_buffer(spare, running)
        game.lose_deal(deal, loser)
        risks[loser] = risk_after(forecaster, deal, len(risks), seat, scratch)
        lowest, highest = min(lowest, risks[loser]), max(highest, risks[loser])
    return RISK_UNIT * (highest - lowest + MIN_RISK_RANGE)
