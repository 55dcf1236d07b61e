"""A deal of Krass Kariert, as compiled code holds it."""

from ctypes import c_int8
from typing import Annotated

from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES
from kartentisch.games.krass_kariert.engine.house_rules import KariertRules
from kartentisch.jit import Int8, Int32, IntField, IntRows, struct, struct_view

FEWEST_SEATS = 3
MOST_SEATS = 5
RESERVES = 2
LARGEST_HAND = 17  # ten dealt, two reserves and six drawn, less the card that won the drawing
LARGEST_PILE = 18

# K11: how a deal ended.
RUNNING, STUCK, LAST_HOLDER, ALL_EMPTY = range(4)

# The house rules by which a deal can end the match.
ENDED_BY = (None, "chips", "deals")
NOT_ENDED, BY_CHIPS, BY_DEALS = range(len(ENDED_BY))


@struct
class KariertDeal:
    """The state of one deal. Everything but `hands` and `pile` is known to all seats."""

    rules: KariertRules
    number: Int32  # the deal's place in the match, from 1
    hands: Annotated[IntRows, c_int8 * LARGEST_HAND * MOST_SEATS]
    pile: Annotated[IntField, c_int8 * LARGEST_PILE]  # top card first
    hand_sizes: Annotated[IntField, c_int8 * MOST_SEATS]
    reserves: Annotated[IntRows, c_int8 * RESERVES * MOST_SEATS]  # those taken come last
    reserve_counts: Annotated[IntField, c_int8 * MOST_SEATS]
    gone: Annotated[IntField, c_int8 * CARD_VALUES]  # how many of each card were played
    strengths: Annotated[IntField, c_int8 * MOST_SEATS]  # each seat's play in this trick
    declined: Annotated[IntField, c_int8 * MOST_SEATS]  # what a seat last declined to beat
    lost: Annotated[IntField, c_int8 * MOST_SEATS]  # 1 for each loser of the finished deal
    lost_match: Annotated[IntField, c_int8 * MOST_SEATS]
    chips: Annotated[IntField, c_int8 * MOST_SEATS]
    seats: Int8
    leader: Int8
    turn: Int8
    best: Int8  # the strength to beat
    winner: Int8  # who played it
    draws: Int8  # Draw cards in this trick
    to_place: Int8  # cards that the trick's winner has yet to draw and place
    drawn: Int8  # cards taken from the pile
    tricks_played: Int8
    ending: Int8
    ended_by: Int8  # an index into ENDED_BY


as_deal = struct_view(KariertDeal)
