"""Kalter Schlag for search and batch play; see `core.world.Kernels`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.kernel import Buffer, Ints, kernel, lowest_bit
from kartentisch.core.world import World, new_world
from kartentisch.games.kalter_schlag import features, notation, observation, rules, sample, scoring
from kartentisch.games.kalter_schlag.game import GAME
from kartentisch.games.kalter_schlag.state import SEATS, Deal, as_deal
from kartentisch.games.kalter_schlag.view import SchlagView

__all__ = ["Deal", "as_deal"]

ACTIONS, OBSERVATION_HIGH = observation.ACTIONS, observation.HIGH
TABLE_SLOTS, MOVE_SLOTS, SECRET_SLOTS = features.SLOTS
SEATS_REDEALT = 2
HORIZON = 0
GREATEST_PENALTY = 7680  # 120 points, four calls, and two seats without a trick
USUAL_COST = 40
USUAL_PENALTY = 250  # among players who double as often as they should

begin = rules.begin
observe = observation.observe
describe_table = features.describe_table
describe_move = features.describe_move
describe_secrets = features.describe_secrets
redeal = sample.redeal
world_of = sample.world_of
move_with_code = notation.move_with_code


@kernel
def set_up(deal: Deal, world: World) -> None:
    deal.limit = world.limit
    for seat in range(SEATS):
        deal.totals[seat] = world.standing[seat]


@kernel
def list_moves(deal: Deal, moves: Ints) -> int:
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
def play(deal: Deal, move: int, moves: Ints) -> int:
    rules.play(deal, move)
    return list_moves(deal, moves)


@kernel
def penalty(deal: Deal, seat: int) -> int:
    return deal.penalties[seat]


@kernel
def stake(deal: Deal) -> float:
    return USUAL_COST * scoring.call_multiplier(deal)


@kernel
def action_of(deal: Deal, move: int) -> int:
    return move


def opening_world(seats: int) -> Buffer:
    return new_world([0] * seats, GAME.house_rules["limit"].default)


def lives(view: SchlagView, penalties: NDArray[Any]) -> NDArray[Any]:
    left = view.limit - np.array(view.standing) - penalties
    return np.where(left > 0, left / USUAL_PENALTY, -1)
