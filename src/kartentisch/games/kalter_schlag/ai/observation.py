"""The actions and the observation of `kartentisch.rl`. Programs rely on this layout."""

import numpy as np

from kartentisch.games.kalter_schlag.engine.cards import (
    ALL_POINTS,
    DECK_SIZE,
    SUIT_CARDS,
    SUITS,
    CardSet,
)
from kartentisch.games.kalter_schlag.engine.house_rules import HOUSE_RULES
from kartentisch.games.kalter_schlag.engine.rules import CALL
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS, SchlagDeal
from kartentisch.games.trajectory import Trajectory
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

# Version 2 goes on with each card's move, a block for each seat, and the match's conditions.
DIGITS, BASE = 3, 100  # A total and the limit are too large for one entry.
MOVE_NUMBERS = len(HIGH)
SEAT_BLOCKS = MOVE_NUMBERS + DECK_SIZE
IS_DEALER, SCORES, EXACT_TOTAL, SEAT_BLOCK = 0, 1, 2, 2 + DIGITS
CONDITIONS = SEAT_BLOCKS + SEATS * SEAT_BLOCK
HISTORY_HIGH = np.array(
    [DECK_SIZE] * DECK_SIZE
    + SEATS * ([1, FULL] + [BASE - 1] * DIGITS)
    + [FULL, *(HOUSE_RULES[name].allowed[-1] for name in ("deals", "scores_to_win"))]
    + [BASE - 1] * DIGITS,
    np.uint8,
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
def observe_history(deal: SchlagDeal, trajectory: Trajectory, seat: int, observation: Ints) -> None:
    """Write the order of the cards, the dealer, the exact standing and the house rules."""
    for step in range(trajectory.length):
        observation[MOVE_NUMBERS + trajectory.moves[step] % CALL] = step + 1
    for step in range(SEATS):
        other, block = (seat + step) % SEATS, SEAT_BLOCKS + step * SEAT_BLOCK
        observation[block + IS_DEALER] = other == deal.dealer
        observation[block + SCORES] = min(FULL, deal.deals_scored[other])
        write_digits(observation, block + EXACT_TOTAL, deal.totals[other])
    observation[CONDITIONS] = min(FULL, deal.number)
    observation[CONDITIONS + 1] = deal.rules.deals
    observation[CONDITIONS + 2] = deal.rules.scores_to_win
    write_digits(observation, CONDITIONS + 3, deal.rules.limit)


@kernel
def write_digits(observation: Ints, start: int, number: int) -> None:
    """Write a number's digits, the highest first."""
    for index in range(DIGITS - 1, -1, -1):
        observation[start + index] = number % BASE
        number //= BASE


@kernel
def mark(observation: Ints, start: int, cards: CardSet) -> None:
    """Set the entry of each card in the set to 1, counting from `start`."""
    while cards:
        observation[start + lowest_bit(cards)] = 1
        cards &= cards - 1
