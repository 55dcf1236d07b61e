"""Moves that the rules cannot tell apart.

They have the same combination or card, and leave the same hand or its mirror image.
"""

from kartentisch.games.krass_kariert.engine.combinations import LENGTH, STRENGTH
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.state import MAX_HAND_SIZE, KariertDeal
from kartentisch.jit import Ints, kernel


@kernel
def hand_after(deal: KariertDeal, move: int, rest: Ints) -> int:
    """Write the hand that a move leaves into `rest`, and return its size."""
    opcode, index = decode_move(move)
    hand, size = deal.hands[deal.turn], deal.hand_sizes[deal.turn]
    change = -LENGTH[opcode] if opcode < TAKE_RESERVE else 1
    for before in range(index):
        rest[before] = hand[before]
    if change > 0:
        rest[index] = opcode - (PLACE if opcode >= PLACE else TAKE_RESERVE)
    for after in range(index + (change > 0), size + change):
        rest[after] = hand[after - change]
    return size + change


@kernel
def orient(hand: Ints, size: int) -> int:
    """Turn the hand round if its mirror image sorts first.

    The result is positive if it was turned, and 0 if it is its own mirror image.
    """
    order = index = 0
    while order == 0 and index < size // 2:
        order, index = hand[index] - hand[size - 1 - index], index + 1
    for index in range(size // 2 if order > 0 else 0):
        hand[index], hand[size - 1 - index] = hand[size - 1 - index], hand[index]
    return order


@kernel
def equal_places(deal: KariertDeal, move: int) -> tuple[int, int]:
    """Return the first and the last index at which the same cards would leave the same hand."""
    opcode, first = decode_move(move)
    hand, size, last = deal.hands[deal.turn], deal.hand_sizes[deal.turn], first
    if opcode < TAKE_RESERVE:
        length = LENGTH[opcode]
        while first > 0 and hand[first - 1] == hand[first - 1 + length]:
            first -= 1
        while last + length < size and hand[last] == hand[last + length]:
            last += 1
    else:
        card = opcode - (PLACE if opcode >= PLACE else TAKE_RESERVE)
        while first > 0 and hand[first - 1] == card:
            first -= 1
        while last < size and hand[last] == card:
            last += 1
    return first, last


@kernel
def are_equal(deal: KariertDeal, move: int, other: int, scratch: Ints) -> bool:
    """Return whether two legal moves are equal."""
    opcode, other_opcode = decode_move(move)[0], decode_move(other)[0]
    are_plays = max(opcode, other_opcode) < TAKE_RESERVE
    if STRENGTH[opcode] != STRENGTH[other_opcode] if are_plays else opcode != other_opcode:
        return False
    size = hand_after(deal, move, scratch)
    orient(scratch, size)
    for index in range(size):
        scratch[MAX_HAND_SIZE + index] = scratch[index]
    orient(scratch, hand_after(deal, other, scratch))
    differences = 0
    for index in range(size):
        differences += scratch[MAX_HAND_SIZE + index] != scratch[index]
    return differences == 0
