"""A deal from its start, in a compiled form that is the same for every game."""

from ctypes import c_int8, c_int16, c_int32, c_int64
from typing import Annotated

from kartentisch.core.game import Opening
from kartentisch.core.values import View
from kartentisch.jit import (
    Buffer,
    Int8,
    Int32,
    IntField,
    Items,
    copy_ints,
    new_buffer,
    struct,
    struct_view,
    typed_entry_point,
)

MAX_SEATS = 5
MAX_DECK_SIZE = 64
MAX_DEAL_LENGTH = 96
MAX_HOUSE_RULES = 8

SeatSet = int  # It has a bit for each seat.


@struct
class Trajectory:
    """One way in which a deal may have gone so far: all its cards, and the moves made."""

    # The first three have what a record states beyond the viewer's view. Otherwise they are zero.
    known_cards: Annotated[
        IntField, c_int64 * MAX_SEATS
    ]  # in each hand now, as the game packs them
    known_hands: Int32  # the set of seats whose whole hand is settled, with its order
    known_pile: Int32  # a bit for each place in the pile whose card is settled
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


@typed_entry_point
def _write(
    buffer: Buffer,
    number: int,
    leader: int,
    standing: Items,
    cards: Items,
    rules: Items,
    deals_scored: Items,
    movers: Items,
    moves: Items,
    viewer: int,
) -> None:
    trajectory = as_trajectory(buffer)
    trajectory.number, trajectory.leader, trajectory.viewer = number, leader, viewer
    trajectory.seats = copy_ints(standing, trajectory.standing)
    trajectory.length = copy_ints(moves, trajectory.moves)
    copy_ints(movers, trajectory.movers)
    copy_ints(cards, trajectory.deck)
    copy_ints(rules, trajectory.rules)
    copy_ints(deals_scored, trajectory.deals_scored)


def new_trajectory(opening: Opening) -> Buffer:
    """Return a buffer that holds a deal before its first move."""
    buffer = new_buffer(Trajectory)
    number, leader, standing, cards, rules, deals_scored = opening
    _write()(buffer, number, leader, standing, cards, [*rules.values()], deals_scored, (), (), 0)
    return buffer


def viewers_trajectory(
    view: View, cards: Items, movers: Items, moves: Items, deals_scored: Items = ()
) -> Buffer:
    """Return a buffer that holds a view's deal. A spectator is the seat after the last."""
    buffer, seat = new_buffer(Trajectory), len(view.standing) if view.seat is None else view.seat
    leader, rules = view.history[0].leader, [*view.rules.values()]
    _write()(
        buffer, view.deal, leader, view.standing, cards, rules, deals_scored, movers, moves, seat
    )
    return buffer
