"""The actions and the observation of `kartentisch.rl`. Programs rely on this layout."""

import numpy as np

from kartentisch.games.kalter_schlag.engine.cards import (
    ALL_POINTS,
    DECK_SIZE,
    SUIT_CARDS,
    SUITS,
    CardSet,
)
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS, SchlagDeal
from kartentisch.jit import Ints, kernel, lowest_bit

ACTIONS = 2 * DECK_SIZE
SUIT_COUNT = len(SUITS)
FULL = 255

# The hand comes first, and then a block for each seat, clockwise from the observer's own.
PLAYED, IN_TRICK, VOIDS = 0, DECK_SIZE, 2 * DECK_SIZE
ON_TURN, LEADS, CALLED, TRICKS_TAKEN, POINTS, TOTAL, BLOCK = range(VOIDS + SUIT_COUNT, 76)
HIGH = np.array(
    [1] * DECK_SIZE + SEATS * ([1] * TRICKS_TAKEN + [TRICKS, ALL_POINTS, FULL]), np.uint8
)


@kernel
def observe(deal: SchlagDeal, seat: int, observation: Ints) -> None:
    """Write the seat's hand, and then a block of public facts for each seat."""
    mark(observation, 0, deal.hands[seat])
    leader = (deal.turn + SEATS - deal.trick_size) % SEATS
    for step in range(SEATS):
        other, block = (seat + step) % SEATS, DECK_SIZE + step * BLOCK
        mark(observation, block + PLAYED, deal.played[other])
        place = (other + SEATS - leader) % SEATS
        if place < deal.trick_size:
            observation[block + IN_TRICK + deal.trick[place]] = 1
        for suit in range(SUIT_COUNT):
            observation[block + VOIDS + suit] = deal.void_cards[other] & SUIT_CARDS[suit] != 0
        observation[block + ON_TURN] = other == deal.turn
        observation[block + LEADS] = other == leader
        observation[block + CALLED] = deal.called[other]
        observation[block + TRICKS_TAKEN] = deal.tricks_taken[other]
        observation[block + POINTS] = deal.points[other]
        observation[block + TOTAL] = min(FULL, FULL * deal.totals[other] // deal.rules.limit)


@kernel
def mark(observation: Ints, start: int, cards: CardSet) -> None:
    """Set the entry of each card in the set to 1, counting from `start`."""
    while cards:
        observation[start + lowest_bit(cards)] = 1
        cards &= cards - 1
