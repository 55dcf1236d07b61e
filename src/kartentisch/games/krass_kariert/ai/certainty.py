"""Safe exits: moves after which a seat is sure to get out, whatever the others hold and do."""

from kartentisch.games.kernels import new_code_list
from kartentisch.games.krass_kariert.ai.features import put_unseen_counts
from kartentisch.games.krass_kariert.engine import rules
from kartentisch.games.krass_kariert.engine.cards import DRAW
from kartentisch.games.krass_kariert.engine.combinations import (
    DRAW_STRENGTH,
    LENGTH,
    MAX_COMBINATION_SIZE,
    PLAY_COUNT,
    STOP_STRENGTH,
    STRENGTH,
    card_in,
)
from kartentisch.games.krass_kariert.engine.moves import (
    TAKE_RESERVE,
    add_plays,
    decode_move,
    may_play,
)
from kartentisch.games.krass_kariert.engine.state import KariertDeal
from kartentisch.jit import Ints, count_bits, kernel, local_struct, struct, subroutine

MAX_CARDS_LEFT = 2 + MAX_COMBINATION_SIZE  # These are both Stops and a combination.


@struct
class Spare:
    """A deal to try moves in."""

    deal: KariertDeal


new_spare = local_struct(Spare)


@kernel
def is_certain(deal: KariertDeal, move: int, scratch: Ints) -> bool:
    """Return whether the move is a safe exit, or keeps the lead all the way to one."""
    play, size = decode_move(move)[0], deal.hand_sizes[deal.turn]
    if play >= TAKE_RESERVE or size - LENGTH[play] > MAX_CARDS_LEFT:
        return False
    return leads_to_exit(deal, move, scratch)


@subroutine
def leads_to_exit(deal: KariertDeal, move: int, scratch: Ints) -> bool:
    """Follow the move for as long as nobody else gets a turn. The leader plays Stops first.

    Where there is a safe exit at once, no longer way counts.
    """
    spare, moves, seat = new_spare(), new_code_list().codes, deal.turn
    size = deal.hand_sizes[seat]
    for index in range(add_plays(deal, moves) if LENGTH[decode_move(move)[0]] < size else 0):
        play = decode_move(moves[index])[0]
        if LENGTH[play] == size and is_safe_exit(deal, play, scratch):
            return False
    spare.deal = deal
    now, count = spare.deal, 1
    moves[0] = move
    while count and now.turn == seat and not now.to_place:
        closing = count
        for index in range(count):
            play = decode_move(moves[index])[0]
            if LENGTH[play] == now.hand_sizes[seat]:
                if is_safe_exit(now, play, scratch):
                    return True
            elif STRENGTH[play] == STOP_STRENGTH or rules.next_in_trick(now, seat) == now.leader:
                closing = index
        if closing == count:
            return False
        count = rules.play(now, moves[closing], moves)
    return False


@kernel
def is_safe_exit(deal: KariertDeal, play: int, unseen: Ints) -> bool:
    """Return whether the last cards can neither make the seat draw (K8) nor lose by K11c."""
    strength, waiting = STRENGTH[play], 0
    seat = deal.leader if strength == STOP_STRENGTH else rules.next_in_trick(deal, deal.turn)
    while seat != deal.leader:
        waiting |= 1 << seat
        seat = rules.next_in_trick(deal, seat)
    put_unseen_counts(deal, unseen, 1)
    all_may_empty, may_be_beaten, may_win = True, strength <= deal.best, strength > deal.best
    for seat in range(deal.seats):
        if waiting >> seat & 1:
            strongest = strongest_unseen(deal.hand_sizes[seat], unseen)
            may_be_beaten |= strongest > strength
            may_draw = deal.hand_sizes[seat] == 1 and unseen[DRAW] > 0
            all_may_empty &= may_draw or may_play(strongest, max(strength, deal.best))
            may_win &= deal.reserve_counts[seat] > 0 or unseen[DRAW] > 0
        elif seat != deal.turn:
            all_may_empty &= deal.hand_sizes[seat] == 0
    if all_may_empty and (may_be_beaten or not waiting):
        return not may_be_beaten
    # A Draw that is the only card left at the table ends the deal, and nobody draws.
    may_meet_draw = unseen[DRAW] > 0 and count_bits(waiting) > all_may_empty
    return not (may_win and (deal.draws > 0 or strength == DRAW_STRENGTH or may_meet_draw))


@kernel
def strongest_unseen(length: int, unseen: Ints) -> int:
    """Return the strength of the best play of just so many cards that the unseen ones make."""
    strongest = 0
    for play in range(PLAY_COUNT):
        if LENGTH[play] == length and STRENGTH[play] > strongest:
            fits = True
            for index in range(length):
                unseen[card_in(play, index)] -= 1
                fits &= unseen[card_in(play, index)] >= 0
            for index in range(length):
                unseen[card_in(play, index)] += 1
            strongest = STRENGTH[play] if fits else strongest
    return strongest
