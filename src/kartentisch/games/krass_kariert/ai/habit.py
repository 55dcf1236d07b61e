"""The rules of thumb of `casual`, compiled for batches.

`bots/krass_kariert.py` explains them. It needs no compiling, and a test holds the two together.
"""

from kartentisch.games.krass_kariert.ai.equal_moves import hand_after
from kartentisch.games.krass_kariert.engine.combinations import (
    DRAW_KIND,
    FIRST_PLAY,
    KIND_STEP,
    MAX_COMBINATION_SIZE,
    STRENGTH,
    extended,
)
from kartentisch.games.krass_kariert.engine.moves import TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.state import KariertDeal
from kartentisch.jit import Ints, kernel, lookup_table

# Costs are in units of what one card number is worth. The table goes by kind, from Draw to Stop.
PLAY_COST = 40
HOLDING_VALUE = lookup_table([20, 0, 10, 20, 32, 40, 52])
NO_PLAY = 1 << 20


@kernel
def move_by_habit(deal: KariertDeal, moves: Ints, count: int, scratch: Ints) -> int:
    """Return the index of the move that `casual` makes. The plays are listed first."""
    can_play, best, lowest = decode_move(moves[0])[0] < TAKE_RESERVE, 0, (NO_PLAY, 0)
    for index in range(count):
        opcode = decode_move(moves[index])[0]
        if can_play == (opcode < TAKE_RESERVE):
            size = hand_after(deal, moves[index], scratch)
            key = hand_cost(scratch, size), -int(STRENGTH[opcode]) if can_play else 0
            if key < lowest:
                best, lowest = index, key
    return best


@kernel
def hand_cost(hand: Ints, size: int) -> int:
    """Return the cost of the cheapest plays that empty the hand, by dynamic programming."""
    costs = (0, 0, 0)  # These are of the cards after a play of one, two or three cards.
    for first in range(size - 1, -1, -1):
        window, cheapest = 0, NO_PLAY
        for length in range(min(MAX_COMBINATION_SIZE, size - first)):
            window = extended(window, length, hand[first + length])
            if FIRST_PLAY[window] < FIRST_PLAY[window + 1]:
                strength = STRENGTH[FIRST_PLAY[window + 1] - 1]
                kind, number = strength // KIND_STEP, strength % KIND_STEP
                worth = HOLDING_VALUE[kind] + number * (kind != DRAW_KIND)
                cheapest = min(cheapest, PLAY_COST - worth + costs[length])
        costs = (cheapest, costs[0], costs[1])
    return costs[0]
