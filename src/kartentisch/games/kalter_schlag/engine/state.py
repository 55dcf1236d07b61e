"""A deal of Kalter Schlag, as compiled code holds it."""

from ctypes import c_int8, c_int32, c_int64
from typing import Annotated

from kartentisch.games.kalter_schlag.engine.house_rules import SchlagRules
from kartentisch.jit import Int8, Int32, IntField, struct, struct_view

SEATS = 4
HAND_SIZE = 8
TRICKS = HAND_SIZE


@struct
class SchlagDeal:
    """The state of one deal. Everything but `hands` is known to all seats."""

    hands: Annotated[IntField, c_int64 * SEATS]  # card sets
    played: Annotated[IntField, c_int64 * SEATS]  # card sets, this trick included
    void_cards: Annotated[IntField, c_int64 * SEATS]  # all cards of each suit not followed
    totals: Annotated[IntField, c_int32 * SEATS]
    penalties: Annotated[IntField, c_int32 * SEATS]  # once the deal is over
    deals_scored: Annotated[IntField, c_int32 * SEATS]
    rules: SchlagRules
    number: Int32  # the deal's number in the match, from 1
    points: Annotated[IntField, c_int8 * SEATS]
    tricks_taken: Annotated[IntField, c_int8 * SEATS]
    called: Annotated[IntField, c_int8 * SEATS]
    trick: Annotated[IntField, c_int8 * SEATS]  # from the lead on
    trick_size: Int8
    best: Int8  # the card that wins the trick so far
    winner: Int8  # who played it
    tricks_played: Int8
    calls: Int8
    dealer: Int8
    turn: Int8
    ended_by: Int8  # an index into ENDED_BY


as_deal = struct_view(SchlagDeal)
