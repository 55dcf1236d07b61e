"""The standing and the house rules, as features for the policy and for the forecast."""

import math

from kartentisch.games.features import deals_left, put_feature
from kartentisch.games.krass_kariert.engine import scoring
from kartentisch.games.krass_kariert.engine.state import LAST_HOLDER, MAX_SEATS, KariertDeal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Floats, Ints, kernel


@kernel
def put_standing(deal: KariertDeal, features: Ints, slot: int) -> int:
    """Describe each seat's chips, and how many deals are left."""
    for step in range(MAX_SEATS):
        chips = deal.chips[(deal.turn + step) % deal.seats]
        slot = put_feature(features, slot, (step < deal.seats) * (1 + chips))
    return put_feature(features, slot, deals_left(deal.rules.deals, deal.number))


@kernel
def standing_features(deal: KariertDeal, seat: int, other: int, number: int, out: Floats) -> None:
    """Compare two seats before the deal with this number."""
    for first in (0, 3):
        each = other if first else seat
        out[first] = math.log(1.0 + deal.chips[each]) - 1
        out[first + 1] = 2 / (1 + deal.chips[each])
        out[first + 2] = deal.chips[each] == 0
    left = deals_left(deal.rules.deals, number)
    # A difference in chips counts for less, the more deals there are to come.
    horizon = 1 + deal.chips[seat] + deal.chips[other]
    difference = deal.chips[other] - deal.chips[seat]
    out[6] = 2 * math.tanh(difference / math.sqrt(min(horizon, left) if left else horizon))
    out[7] = math.tanh(2.0 * difference) / left if left else 0
    out[8] = (difference == 0) / left if left else 0
    out[9] = 2 / math.sqrt(left) if left else 0
    out[10] = left > deal.chips[seat]
    out[11] = 0 < left < abs(difference)


@kernel
def pace_features(
    deal: KariertDeal, seat: int, other: int, number: int, out: Floats, first: int
) -> None:
    """Say how often the two have lost so far. Whoever has lost often may well play worse."""
    played = number - 1
    for offset in (0, 2):
        paid = min(played, deal.rules.chips - deal.chips[other if offset else seat])
        out[first + offset] = 3 * paid / (played + 2)
        out[first + offset + 1] = math.tanh((paid - played / deal.seats) / math.sqrt(played + 1))
    out[first + 4] = played / (played + 2)
    out[first + 5] = played / (played + 10)


@kernel
def lose_deal(deal: KariertDeal, seat: int) -> None:
    """End the deal with this seat as its one loser."""
    scoring.lose(deal, seat)
    scoring.end_deal(deal, LAST_HOLDER)


@kernel
def store_standing(deal: KariertDeal, trajectory: Trajectory) -> None:
    """Copy the chips into a trajectory."""
    for seat in range(deal.seats):
        trajectory.standing[seat] = deal.chips[seat]
