"""Kalter Schlag for the search and batch play. `games.kernels.Kernels` documents each name."""

from kartentisch.games.kalter_schlag.ai import (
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
from kartentisch.games.kalter_schlag.engine import rules, scoring, values
from kartentisch.games.kalter_schlag.engine.house_rules import as_rules
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal, as_deal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Ints, kernel

__all__ = ["as_deal"]

deal_type = SchlagDeal
ACTIONS = observation.ACTIONS
OBSERVATION_HIGH, HISTORY_HIGH = observation.HIGH, observation.HISTORY_HIGH
STATE_FEATURES, MOVE_FEATURES, HIDDEN_FEATURES = features.FEATURE_COUNTS
HISTORY_FEATURES, HOLDING_FEATURES = holdings.HISTORY_FEATURES, holdings.HOLDING_FEATURES
JUDGED_MOVES = holdings.JUDGED_MOVES
WEIGHTS_LAYOUT = 3
HORIZON, STEPS_PER_SAMPLE, RARE_SWING = tuning.HORIZON, tuning.STEPS_PER_SAMPLE, tuning.RARE_SWING
PRIOR, DOUBT = tuning.PRIOR, tuning.DOUBT
MAX_PENALTY = 7680  # This is 120 points, with four calls and two seats without a trick.

deal_cards = rules.deal_cards
list_moves = rules.list_moves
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
set_hand = holdings.set_hand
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
loses_match = scoring.loses_match
next_leader = rules.next_leader


@kernel
def copy_match_context(deal: SchlagDeal, trajectory: Trajectory) -> None:
    deal.rules = as_rules(trajectory.rules)
    deal.number = trajectory.number
    for seat in range(SEATS):
        deal.totals[seat] = trajectory.standing[seat]
        deal.deals_scored[seat] = trajectory.deals_scored[seat]


@kernel
def play(deal: SchlagDeal, move: int, moves: Ints) -> int:
    rules.play(deal, move)
    return rules.list_moves(deal, moves)


@kernel
def penalty(deal: SchlagDeal, seat: int) -> int:
    return deal.penalties[seat]


@kernel
def action_of(deal: SchlagDeal, move: int) -> int:
    return move
