"""Krass Kariert for the search and batch play. `games.kernels.Kernels` documents each name."""

from kartentisch.games.krass_kariert.ai import (
    certainty,
    equal_moves,
    features,
    habit,
    holdings,
    observation,
    sampling,
    standing,
    tuning,
)
from kartentisch.games.krass_kariert.engine import moves, rules, scoring, values
from kartentisch.games.krass_kariert.engine.house_rules import as_rules
from kartentisch.games.krass_kariert.engine.state import KariertDeal, as_deal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import kernel

__all__ = ["as_deal"]

deal_type = KariertDeal
ACTIONS = observation.ACTIONS
OBSERVATION_HIGH, HISTORY_HIGH = observation.HIGH, observation.HISTORY_HIGH
STATE_FEATURES, MOVE_FEATURES, HIDDEN_FEATURES = features.FEATURE_COUNTS
HISTORY_FEATURES, HOLDING_FEATURES = holdings.HISTORY_FEATURES, holdings.HOLDING_FEATURES
JUDGED_MOVES = holdings.JUDGED_MOVES
WEIGHTS_LAYOUT = 3
HORIZON, STEPS_PER_SAMPLE, RARE_SWING = tuning.HORIZON, tuning.STEPS_PER_SAMPLE, tuning.RARE_SWING
PRIOR, DOUBT = tuning.PRIOR, tuning.DOUBT
MAX_PENALTY = 1

deal_cards = rules.deal_cards
list_moves = moves.list_moves
play = rules.play
action_of = observation.action_of
observe = observation.observe
observe_history = observation.observe_history
are_equal = equal_moves.are_equal
is_certain = certainty.is_certain
move_by_habit = habit.move_by_habit
state_features = features.state_features
move_features = features.move_features
hidden_features = features.hidden_features
history_features = holdings.history_features
holding_features = holdings.holding_features
restore_hand = holdings.restore_hand
swap_cards = holdings.swap_cards
count_hand = holdings.count_hand
unseen_cards = holdings.unseen_cards
possible_deals = holdings.possible_deals
redeal = sampling.redeal
trace_back = sampling.trace_back
trajectory_of = sampling.trajectory_of
move_with_code = values.MOVES.__getitem__
card_with_code = values.CARDS.__getitem__
reward_scale = tuning.reward_scale
standing_features = standing.standing_features
pace_features = standing.pace_features
store_standing = standing.store_standing
lose_deal = standing.lose_deal
next_leader = scoring.next_leader


@kernel
def copy_match_context(deal: KariertDeal, trajectory: Trajectory) -> None:
    deal.rules = as_rules(trajectory.rules)
    deal.number, deal.seats = trajectory.number, trajectory.seats
    for seat in range(trajectory.seats):
        deal.chips[seat] = trajectory.standing[seat]


@kernel
def penalty(deal: KariertDeal, seat: int) -> int:
    return deal.lost[seat]


@kernel
def loses_match(deal: KariertDeal, seat: int) -> bool:
    return deal.lost_match[seat] > 0
