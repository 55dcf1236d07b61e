"""Krass Kariert for search and batch play; see `core.world.Kernels`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.kernel import Buffer, kernel
from kartentisch.core.world import World, new_world
from kartentisch.games.krass_kariert import features, moves, notation, observation, rules, sample
from kartentisch.games.krass_kariert.game import GAME
from kartentisch.games.krass_kariert.state import Deal, as_deal
from kartentisch.games.krass_kariert.view import KariertView

__all__ = ["Deal", "as_deal"]

ACTIONS, OBSERVATION_HIGH = observation.ACTIONS, observation.HIGH
TABLE_SLOTS, MOVE_SLOTS, SECRET_SLOTS = features.SLOTS
SEATS_REDEALT = 1  # with the pile
HORIZON = 6  # a deal is lost or not, so playing to its end would be mostly noise
GREATEST_PENALTY = 1
USUAL_COST = 0.5

begin = rules.begin
list_moves = moves.list_moves
play = rules.play
action_of = observation.action_of
observe = observation.observe
describe_table = features.describe_table
describe_move = features.describe_move
describe_secrets = features.describe_secrets
redeal = sample.redeal
world_of = sample.world_of
move_with_code = notation.move_with_code


@kernel
def set_up(deal: Deal, world: World) -> None:
    deal.seats = world.seats
    for seat in range(world.seats):
        deal.chips[seat] = world.standing[seat]


@kernel
def penalty(deal: Deal, seat: int) -> int:
    return deal.lost[seat]


@kernel
def stake(deal: Deal) -> float:
    return USUAL_COST


def opening_world(seats: int) -> Buffer:
    return new_world([GAME.house_rules["chips"].default] * seats)


def lives(view: KariertView, penalties: NDArray[Any]) -> NDArray[Any]:
    left: NDArray[Any] = np.array(view.standing) - penalties
    return left
