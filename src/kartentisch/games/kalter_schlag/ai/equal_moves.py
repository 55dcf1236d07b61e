"""Cards that the rules cannot tell apart: equal in points, and with no live card between them.

Only neighbours in a *run* can be equal. The runs are each suit's 7, 8 and 9, and the four jacks.
"""

from kartentisch.games.kalter_schlag.engine.cards import (
    ALL_CARDS,
    DECK_SIZE,
    POINTS,
    SUIT,
    SUIT_CARDS,
    CardSet,
)
from kartentisch.games.kalter_schlag.engine.rules import CALL
from kartentisch.games.kalter_schlag.engine.state import SchlagDeal
from kartentisch.jit import Ints, kernel, lookup_table, lowest_bit

# This has the set of each card's run. A card that is in none has only itself.
RUN = lookup_table(
    [
        sum(
            1 << other
            for other in range(DECK_SIZE)
            if (SUIT[other], POINTS[other]) == (SUIT[card], POINTS[card])
        )
        for card in range(DECK_SIZE)
    ]
)
RUN_STARTS = tuple((int(cards) & -int(cards)).bit_length() - 1 for cards in SUIT_CARDS[:])
_RUN_BITS = 4
# For the bits of a run's live cards and of some among them, this has the latter without the gaps.
_CLOSED_UP = lookup_table(
    [
        sum(1 << (live % 2**rank).bit_count() for rank in range(_RUN_BITS) if some >> rank & 1)
        for live in range(2**_RUN_BITS)
        for some in range(2**_RUN_BITS)
    ]
)


@kernel
def unplayed_cards(deal: SchlagDeal) -> CardSet:
    """Return the cards that are still in some hand."""
    return ALL_CARDS & ~(deal.played[0] | deal.played[1] | deal.played[2] | deal.played[3])


@kernel
def live_cards(deal: SchlagDeal) -> CardSet:
    """Return the cards that can still win a trick: those in the hands, and the trick's best."""
    return unplayed_cards(deal) | int(deal.trick_size > 0) << deal.best


@kernel
def closed_up(cards: CardSet, live: CardSet) -> CardSet:
    """Rename live cards as if the lowest of each run were the live ones."""
    for first in RUN_STARTS:
        run = RUN[first]
        key = (live & run) >> first << _RUN_BITS | (cards & run) >> first
        cards = cards & ~run | _CLOSED_UP[key] << first
    return cards


@kernel
def lowest_equal(deal: SchlagDeal, card: int) -> int:
    """Return the lowest card of the hand on turn that is equal to this one."""
    hand = deal.hands[deal.turn]
    equal, between = hand & RUN[card], live_cards(deal) & ~hand & RUN[card] & (1 << card) - 1
    while between:
        equal &= -(between & -between)
        between &= between - 1
    return lowest_bit(equal)


@kernel
def are_equal(deal: SchlagDeal, move: int, other: int, scratch: Ints) -> bool:
    """Return whether two legal moves play equal cards, and agree in their call."""
    same_card = lowest_equal(deal, move % CALL) == lowest_equal(deal, other % CALL)
    return same_card and move // CALL == other // CALL
