"""A deal of Krass Kariert, as compiled code holds it."""

from ctypes import c_int8
from typing import Annotated

from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES
from kartentisch.games.krass_kariert.engine.house_rules import KariertRules
from kartentisch.jit import Int8, Int32, IntField, IntRows, struct, struct_view

MIN_SEATS = 3
MAX_SEATS = 5
RESERVES = 2
# Ten dealt, two reserves and six drawn, minus at least one played to win the trick with the Draws.
MAX_HAND_SIZE = 17
MAX_PILE_SIZE = 18

# K11: how a deal ended.
RUNNING, STUCK, LAST_HOLDER, ALL_EMPTY = range(4)


@struct
class KariertDeal:
    """The state of one deal. Everything but `hands` and `pile` is known to all seats."""

    rules: KariertRules
    number: Int32  # the deal's number in the match, from 1
    hands: Annotated[IntRows, c_int8 * MAX_HAND_SIZE * MAX_SEATS]
    pile: Annotated[IntField, c_int8 * MAX_PILE_SIZE]  # top card first
    hand_sizes: Annotated[IntField, c_int8 * MAX_SEATS]
    reserves: Annotated[IntRows, c_int8 * RESERVES * MAX_SEATS]  # those taken come last
    reserve_counts: Annotated[IntField, c_int8 * MAX_SEATS]
    gone: Annotated[IntField, c_int8 * CARD_VALUES]  # how many of each card were played
    strengths: Annotated[IntField, c_int8 * MAX_SEATS]  # each seat's play in this trick
    declined: Annotated[IntField, c_int8 * MAX_SEATS]  # what a seat last declined to beat
    lost: Annotated[IntField, c_int8 * MAX_SEATS]  # 1 for each loser of the finished deal
    lost_match: Annotated[IntField, c_int8 * MAX_SEATS]
    chips: Annotated[IntField, c_int8 * MAX_SEATS]
    seats: Int8
    leader: Int8
    turn: Int8
    best: Int8  # the strength to beat
    winner: Int8  # who played it
    draws: Int8  # Draw cards in this trick
    to_place: Int8  # cards that the trick's winner has yet to draw and place
    pile_index: Int8  # how many cards were taken from the pile
    tricks_played: Int8
    ending: Int8
    ended_by: Int8  # an index into ENDED_BY


as_deal = struct_view(KariertDeal)
