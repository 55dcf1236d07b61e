"""Krass Kariert for the search and batch play. `games.kernels.Kernels` documents each name."""

from kartentisch.games.krass_kariert import notation
from kartentisch.games.krass_kariert.ai import features, observation, sampling, tuning
from kartentisch.games.krass_kariert.engine import moves, rules
from kartentisch.games.krass_kariert.engine.house_rules import as_rules
from kartentisch.games.krass_kariert.engine.state import KariertDeal, as_deal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import kernel

__all__ = ["as_deal"]

deal_type = KariertDeal
ACTIONS, OBSERVATION_HIGH = observation.ACTIONS, observation.HIGH
STATE_FEATURES, MOVE_FEATURES, HIDDEN_FEATURES = features.FEATURE_COUNTS
SEATS_REDEALT, HORIZON = tuning.SEATS_REDEALT, tuning.HORIZON
MAX_PENALTY = 1

deal_cards = rules.deal_cards
list_moves = moves.list_moves
play = rules.play
action_of = observation.action_of
observe = observation.observe
state_features = features.state_features
move_features = features.move_features
hidden_features = features.hidden_features
redeal = sampling.redeal
trajectory_of = sampling.trajectory_of
move_with_code = notation.move_with_code
reward_scale = tuning.reward_scale
lives = tuning.lives


@kernel
def copy_match_context(deal: KariertDeal, trajectory: Trajectory) -> None:
    deal.rules = as_rules(trajectory.rules)
    deal.number, deal.seats = trajectory.number, trajectory.seats
    for seat in range(trajectory.seats):
        deal.chips[seat] = trajectory.standing[seat]


@kernel
def penalty(deal: KariertDeal, seat: int) -> int:
    return deal.lost[seat]
