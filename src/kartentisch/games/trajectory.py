"""A deal from its start, in a compiled form that is the same for every game."""

from collections.abc import Sequence
from ctypes import c_int8, c_int16, c_int32
from typing import Annotated

from kartentisch.core.game import Opening
from kartentisch.jit import Buffer, Int8, Int32, IntField, new_buffer, struct, struct_view

MAX_SEATS = 5
MAX_DECK_SIZE = 64
MAX_DEAL_LENGTH = 96
MAX_HOUSE_RULES = 8

SeatSet = int  # It has a bit for each seat.


@struct
class Trajectory:
    """One way in which a deal may have gone so far: all its cards, and the moves made."""

    standing: Annotated[IntField, c_int32 * MAX_SEATS]
    deals_scored: Annotated[IntField, c_int32 * MAX_SEATS]
    rules: Annotated[IntField, c_int32 * MAX_HOUSE_RULES]  # laid out as the game's struct of them
    number: Int32  # the deal's number in the match, from 1
    moves: Annotated[IntField, c_int16 * MAX_DEAL_LENGTH]
    movers: Annotated[IntField, c_int8 * MAX_DEAL_LENGTH]
    deck: Annotated[IntField, c_int8 * MAX_DECK_SIZE]
    length: Int8  # the number of moves made
    seats: Int8
    leader: Int8
    viewer: Int8  # the seat whose view the trajectory must fit
    pending_draws: Int8  # cards that the viewer has drawn, and that no move shows yet


as_trajectory = struct_view(Trajectory)


def new_trajectory(opening: Opening, moves: Sequence[tuple[int, int]] = ()) -> Buffer:
    """Return a buffer that holds a trajectory. `moves` are pairs of a seat and a move's code."""
    buffer = new_buffer(Trajectory)
    trajectory = as_trajectory(buffer)
    number, leader, standing, cards, rules, deals_scored = opening
    trajectory.number, trajectory.leader = number, leader
    trajectory.seats, trajectory.length = len(standing), len(moves)
    trajectory.standing[: len(standing)] = standing
    trajectory.deals_scored[: len(deals_scored)] = deals_scored
    trajectory.rules[: len(rules)] = [*rules.values()]
    trajectory.deck[: len(cards)] = cards
    trajectory.movers[: len(moves)] = [seat for seat, _ in moves]
    trajectory.moves[: len(moves)] = [move for _, move in moves]
    return buffer
