"""Kalter Schlag for the search and batch play. `games.kernels.Kernels` documents each name."""

from kartentisch.games.kalter_schlag import notation
from kartentisch.games.kalter_schlag.ai import features, observation, sampling, tuning
from kartentisch.games.kalter_schlag.engine import rules
from kartentisch.games.kalter_schlag.engine.house_rules import as_rules
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal, as_deal
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Ints, kernel, lowest_bit

__all__ = ["as_deal"]

deal_type = SchlagDeal
ACTIONS, OBSERVATION_HIGH = observation.ACTIONS, observation.HIGH
STATE_FEATURES, MOVE_FEATURES, HIDDEN_FEATURES = features.FEATURE_COUNTS
SEATS_REDEALT, HORIZON = tuning.SEATS_REDEALT, tuning.HORIZON
MAX_PENALTY = 7680  # This is 120 points, with four calls and two seats without a trick.

deal_cards = rules.deal_cards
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
def copy_match_context(deal: SchlagDeal, trajectory: Trajectory) -> None:
    deal.rules = as_rules(trajectory.rules)
    deal.number = trajectory.number
    for seat in range(SEATS):
        deal.totals[seat] = trajectory.standing[seat]
        deal.deals_scored[seat] = trajectory.deals_scored[seat]


@kernel
def list_moves(deal: SchlagDeal, moves: Ints) -> int:
    cards, count = rules.playable(deal), 0
    while cards:
        moves[count] = lowest_bit(cards)
        cards &= cards - 1
        count += 1
    if not rules.may_call(deal):
        return count
    for index in range(count):
        moves[count + index] = moves[index] + rules.CALL
    return 2 * count


@kernel
def play(deal: SchlagDeal, move: int, moves: Ints) -> int:
    rules.play(deal, move)
    return list_moves(deal, moves)


@kernel
def penalty(deal: SchlagDeal, seat: int) -> int:
    return deal.penalties[seat]


@kernel
def action_of(deal: SchlagDeal, move: int) -> int:
    return move
