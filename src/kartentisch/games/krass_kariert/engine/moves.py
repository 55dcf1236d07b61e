"""K5: which moves are legal.

A move is one integer that packs an opcode and an index in the hand. The opcode is the number of a
play in `PLAYS`, or `TAKE_RESERVE` or `PLACE` plus a card.
"""

from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES
from kartentisch.games.krass_kariert.engine.combinations import (
    DRAW_STRENGTH,
    FIRST_PLAY,
    HAS_SEVERAL_PLAYS,
    MAX_COMBINATION_SIZE,
    PLAY_COUNT,
    STRENGTH,
    WEAKEST,
    extended,
)
from kartentisch.games.krass_kariert.engine.state import RUNNING, KariertDeal
from kartentisch.jit import Ints, kernel, unsigned

TAKE_RESERVE = PLAY_COUNT
PLACE = TAKE_RESERVE + CARD_VALUES
_INDEX_BITS = 5
# There are at most 177 moves: 39 of one card, 53 of two, 51 of three and 34 ways to take a reserve.


@kernel
def encode_move(opcode: int, index: int) -> int:
    """Pack an opcode and a hand index into a move."""
    return int(opcode) << _INDEX_BITS | index


@kernel
def decode_move(move: int) -> tuple[int, int]:
    """Unpack a move into its opcode and its hand index."""
    return move >> _INDEX_BITS, move & (1 << _INDEX_BITS) - 1


@kernel
def list_moves(deal: KariertDeal, moves: Ints) -> int:
    """Write the legal moves into `moves`, and return how many there are."""
    if deal.ending != RUNNING:
        return 0
    if deal.to_place:
        return add_insertions(deal, PLACE + deal.pile[deal.pile_index], moves, 0)
    count = add_plays(deal, moves)
    if may_take_reserve(deal):
        reserves = deal.reserves[deal.turn]
        count = add_insertions(deal, TAKE_RESERVE + reserves[0], moves, count)
        if deal.reserve_counts[deal.turn] > 1 and reserves[1] != reserves[0]:
            count = add_insertions(deal, TAKE_RESERVE + reserves[1], moves, count)
    return count


@kernel
def may_play(strength: int, best: int) -> bool:
    """K4: an equal combination does not beat. K8: a Draw may be played without beating."""
    return (strength > best) | (strength == DRAW_STRENGTH)


@kernel
def may_take_reserve(deal: KariertDeal) -> bool:
    """K5: a player may take a reserve even if they could beat, but the leader must play."""
    return deal.turn != deal.leader and deal.reserve_counts[deal.turn] > 0


@kernel
def add_plays(deal: KariertDeal, moves: Ints) -> int:
    """K4: a play is one to three cards that lie next to each other."""
    hand, size, best, count = deal.hands[deal.turn], deal.hand_sizes[deal.turn], deal.best, 0
    for index in range(size):
        window = 0
        for length in range(MAX_COMBINATION_SIZE):
            if index + length < size:
                window = extended(window, length, hand[unsigned(index + length)])
                count = add_x_assignments(window, index, best, moves, count)
    return count


@kernel
def add_x_assignments(window: int, index: int, best: int, moves: Ints, count: int) -> int:
    """K6: only an X gives several ways to play the same cards.

    Each way is written first and counted only if it is legal, which saves a branch.
    """
    moves[unsigned(count)] = encode_move(FIRST_PLAY[window], index)
    count += may_play(WEAKEST[window], best)
    if HAS_SEVERAL_PLAYS[window]:
        for play in range(FIRST_PLAY[window] + 1, FIRST_PLAY[window + 1]):
            moves[unsigned(count)] = encode_move(play, index)
            count += may_play(STRENGTH[play], best)
    return count


@kernel
def add_insertions(deal: KariertDeal, opcode: int, moves: Ints, count: int) -> int:
    """K3: a card picked up goes into any gap or at either end."""
    gaps = deal.hand_sizes[deal.turn] + 1
    for index in range(gaps):
        moves[unsigned(count + index)] = encode_move(opcode, index)
    return count + gaps
