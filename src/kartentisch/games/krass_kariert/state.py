"""A deal of Krass Kariert, as compiled code holds it."""

from ctypes import c_int8
from typing import Annotated

from kartentisch.core.kernel import Int8, Ints, Rows, reader, state
from kartentisch.games.krass_kariert.cards import CARD_VALUES

FEWEST_SEATS = 3
MOST_SEATS = 5
RESERVES = 2
LARGEST_HAND = 17  # ten dealt, two reserves and six drawn, less the card that won the drawing
LARGEST_PILE = 18

# K11: how a deal ended.
RUNNING, STUCK, LAST_HOLDER, ALL_EMPTY = range(4)


@state
class Deal:
    """Everything but `hands` and `pile` is known to all."""

    hands: Annotated[Rows, c_int8 * LARGEST_HAND * MOST_SEATS]
    pile: Annotated[Ints, c_int8 * LARGEST_PILE]  # top card first
    hand_sizes: Annotated[Ints, c_int8 * MOST_SEATS]
    reserves: Annotated[Rows, c_int8 * RESERVES * MOST_SEATS]  # those taken come last
    reserve_counts: Annotated[Ints, c_int8 * MOST_SEATS]
    gone: Annotated[Ints, c_int8 * CARD_VALUES]  # how many of each card were played
    strengths: Annotated[Ints, c_int8 * MOST_SEATS]  # of each seat's play in this trick
    declined: Annotated[Ints, c_int8 * MOST_SEATS]  # what lay there at a seat's last reserve
    lost: Annotated[Ints, c_int8 * MOST_SEATS]  # once the deal is over
    lost_match: Annotated[Ints, c_int8 * MOST_SEATS]
    chips: Annotated[Ints, c_int8 * MOST_SEATS]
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


as_deal = reader(Deal)
