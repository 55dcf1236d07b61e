"""The standing and the house rules, as features for the policy and for the forecast."""

import math

from kartentisch.games.features import bucket, bucket_table, deals_left, put_feature
from kartentisch.games.kalter_schlag.engine import scoring
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS, SchlagDeal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Floats, Ints, kernel

STATE_FEATURES = 4 * SEATS + 2
TYPICAL_CARD_POINTS = 75  # A scorer has about this many, counting the seats that took no trick.
TYPICAL_PENALTY = 500  # This only sets the scale of the forecast's inputs.
# A seat that plays for `scores_to_win` must keep this much room for each later score, and must be
# able to afford this many card points now.
ROOM_PER_SCORE, AFFORDABLE = 800, 100

# Both tables are in card points, which is to say before the calls multiply them.
ROOM = bucket_table((25, 35, 45, 55, 65, 80, 100, 125, 160, 220, 320, 480, 720, 1100, 2000))
LEAD = bucket_table((-400, -200, -120, -80, -55, -30, 0, 1, 31, 56, 81, 121, 201, 401, 801))


@kernel
def room(deal: SchlagDeal, seat: int) -> int:
    """Return how far the seat's total is from the limit."""
    return deal.rules.limit - deal.totals[seat]


@kernel
def room_bucket(deal: SchlagDeal, seat: int) -> int:
    """Return the bucket of the card points that would take the seat to the limit."""
    return bucket(ROOM, room(deal, seat) >> deal.calls)


@kernel
def lead_bucket(deal: SchlagDeal, seat: int) -> int:
    """Return the bucket of the card points that would give the seat the highest total."""
    highest = 0
    for step in range(1, SEATS):
        highest = max(highest, deal.totals[(seat + step) % SEATS])
    return bucket(LEAD, highest - deal.totals[seat] >> deal.calls)


@kernel
def scores_needed(deal: SchlagDeal, seat: int) -> int:
    """Return how many more scores win the match for the seat, or 0 if none do."""
    return deal.rules.scores_to_win - deal.deals_scored[seat] if deal.rules.scores_to_win else 0


@kernel
def spare_points(deal: SchlagDeal, seat: int) -> int:
    """Return the card points that the seat can afford on its way to `scores_to_win`, if any."""
    needed = scores_needed(deal, seat)
    return room(deal, seat) - ROOM_PER_SCORE * (needed - 1) >> deal.calls if needed else 0


@kernel
def expected_calls(deal: SchlagDeal) -> int:
    """Return the number of calls if half of the seats that may still call do so."""
    return deal.calls + (deal.tricks_played == 0) * ((SEATS - deal.trick_size + 1) // 2)


@kernel
def put_standing(deal: SchlagDeal, features: Ints, slot: int) -> int:
    """Describe how near each seat is to each way in which the match can end."""
    for step in range(SEATS):
        seat = (deal.turn + step) % SEATS
        slot = put_feature(features, slot, room_bucket(deal, seat))
        slot = put_feature(features, slot, lead_bucket(deal, seat))
        slot = put_feature(features, slot, scores_needed(deal, seat))
    slot = put_feature(features, slot, bucket(ROOM, room(deal, deal.turn) >> SEATS // 2))
    slot = put_feature(features, slot, deals_left(deal.rules.deals, deal.number))
    for step in range(SEATS):
        spare = spare_points(deal, (deal.turn + step) % SEATS)
        slot = put_feature(features, slot, bucket(ROOM, spare))
    return slot


@kernel
def standing_features(deal: SchlagDeal, seat: int, other: int, number: int, out: Floats) -> None:
    """Compare two seats before the deal with this number."""
    for first in (0, 4):
        each = other if first else seat
        penalties, needed = room(deal, each) / TYPICAL_PENALTY, scores_needed(deal, each)
        out[first] = math.log(penalties + 0.05) / 2
        out[first + 1] = 2 * math.exp(-penalties / 2)
        out[first + 2] = 2 / needed if needed else 0
        out[first + 3] = needed / 4
    left = deals_left(deal.rules.deals, number)
    # A difference in the totals counts for less, the more deals there are to come.
    horizon = 1 + 2 * (deal.rules.limit - scoring.highest(deal.totals)) / TYPICAL_PENALTY
    difference = (deal.totals[seat] - deal.totals[other]) / TYPICAL_PENALTY
    out[8] = 2 * math.tanh(difference / 2 / math.sqrt(min(horizon, left) if left else horizon))
    out[9] = math.tanh(4 * difference) / left if left else 0
    out[10] = 2 / math.sqrt(left) if left else 0
    out[11] = deal.rules.scores_to_win > 0


@kernel
def pace_features(
    deal: SchlagDeal, seat: int, other: int, number: int, out: Floats, first: int
) -> None:
    """Measure the standing in this match's mean penalty, which depends on how much it doubles."""
    played, total = number - 1, deal.totals[0] + deal.totals[1] + deal.totals[2] + deal.totals[3]
    pace, trust = (total + TYPICAL_CARD_POINTS) / (played + 0.25), played / (played + 2)
    difference, left = deal.totals[seat] - deal.totals[other], deals_left(deal.rules.deals, number)
    horizon = 1 + 2 * (deal.rules.limit - scoring.highest(deal.totals)) / pace
    spread = 2 * pace * math.sqrt(min(horizon, left) if left else horizon)
    out[first] = trust
    out[first + 1] = trust * math.tanh(math.log(pace / TYPICAL_PENALTY) / 2) * 2
    out[first + 2] = (played > 0) * 2 * math.tanh(difference / spread)
    out[first + 3] = (played > 0) * 2 * math.exp(-room(deal, seat) / pace / 2)
    out[first + 4] = (played > 0) * 2 * math.exp(-room(deal, other) / pace / 2)
    out[first + 5] = 2 * math.tanh(difference / (total + 1) * math.sqrt(played) / 3)


@kernel
def lose_deal(deal: SchlagDeal, seat: int) -> None:
    """End the deal with a typical score for the seat."""
    deal.calls = expected_calls(deal)
    for each in range(SEATS):
        deal.points[each] = TYPICAL_CARD_POINTS * (each == seat)
        deal.tricks_taken[each] = TRICKS // SEATS
    scoring.score(deal)


@kernel
def store_standing(deal: SchlagDeal, trajectory: Trajectory) -> None:
    """Copy the totals and the counts of scores into a trajectory."""
    for seat in range(SEATS):
        trajectory.standing[seat] = deal.totals[seat]
        trajectory.deals_scored[seat] = deal.deals_scored[seat]
