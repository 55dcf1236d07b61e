"""K2, K3, K5 and K7 to K11: from the deal to its end."""

from kartentisch.games.krass_kariert.engine import scoring
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, DECK_SIZE
from kartentisch.games.krass_kariert.engine.combinations import (
    DRAW_STRENGTH,
    LENGTH,
    NOTHING,
    STOP_STRENGTH,
    STRENGTH,
)
from kartentisch.games.krass_kariert.engine.house_rules import NOT_ENDED
from kartentisch.games.krass_kariert.engine.moves import (
    PLACE,
    TAKE_RESERVE,
    decode_move,
    list_moves,
)
from kartentisch.games.krass_kariert.engine.state import (
    MAX_SEATS,
    RESERVES,
    RUNNING,
    KariertDeal,
)
from kartentisch.jit import Ints, kernel, unsigned

CARDS_PER_DRAW = 3


@kernel
def dealt_hand_size(seats: int) -> int:
    """K2: each player gets ten cards, or seven if there are five players."""
    return 7 if seats == MAX_SEATS else 10


@kernel
def dealt_pile_size(seats: int) -> int:
    """K2: the rest is the pile."""
    return DECK_SIZE - seats * (dealt_hand_size(seats) + RESERVES)


@kernel
def deal_cards(deal: KariertDeal, deck: Ints | bytes, leader: int) -> None:
    """K2: the deck holds the hands, then the reserves, then the pile.

    This leaves `seats` and `chips` as the caller set them.
    """
    size = dealt_hand_size(deal.seats)
    reserves = deal.seats * size
    pile = reserves + deal.seats * RESERVES
    for seat in range(deal.seats):
        for index in range(size):
            deal.hands[seat][index] = deck[seat * size + index]
        for index in range(RESERVES):
            deal.reserves[seat][index] = deck[reserves + seat * RESERVES + index]
        deal.hand_sizes[seat] = size
        deal.reserve_counts[seat] = RESERVES
        deal.declined[seat] = deal.lost[seat] = deal.lost_match[seat] = 0
    for index in range(DECK_SIZE - pile):
        deal.pile[index] = deck[pile + index]
    for card in range(CARD_VALUES):
        deal.gone[card] = 0
    deal.pile_index = deal.to_place = deal.tricks_played = 0
    deal.ending, deal.ended_by = RUNNING, NOT_ENDED
    open_trick(deal, leader)


@kernel
def play(deal: KariertDeal, move: int, moves: Ints) -> int:
    """Make a legal move and all that follows from it; list the next moves and count them."""
    opcode, index = decode_move(move)
    if opcode >= PLACE:
        place_drawn_card(deal, index)
    else:
        if opcode >= TAKE_RESERVE:
            take_reserve(deal, opcode - TAKE_RESERVE, index)
        else:
            lay_down(deal, opcode, index)
        pass_turn(deal)
    count = list_moves(deal, moves)
    if count == 0 and deal.ending == RUNNING:
        scoring.end_stuck(deal)
    return count


@kernel
def open_trick(deal: KariertDeal, leader: int) -> None:
    """K5: the leader plays anything."""
    for seat in range(deal.seats):
        deal.strengths[seat] = NOTHING
    deal.best = NOTHING
    deal.draws = 0
    deal.leader = deal.turn = leader


@kernel
def lay_down(deal: KariertDeal, play: int, index: int) -> None:
    """K3: playing closes the gap. K8: of two Draws the first stays the better."""
    seat, length, strength = deal.turn, LENGTH[play], STRENGTH[play]
    hand = deal.hands[seat]
    for played in range(index, index + length):
        deal.gone[hand[played]] += 1
    deal.hand_sizes[seat] -= length
    for later in range(index, deal.hand_sizes[seat]):
        hand[unsigned(later)] = hand[unsigned(later + length)]
    deal.strengths[seat] = strength
    deal.draws += strength == DRAW_STRENGTH
    if strength > deal.best:
        deal.best = strength
        deal.winner = seat


@kernel
def pick_up(deal: KariertDeal, card: int, index: int) -> None:
    """K3: the other cards keep their order."""
    hand = deal.hands[deal.turn]
    for later in range(deal.hand_sizes[deal.turn], index, -1):
        hand[unsigned(later)] = hand[unsigned(later - 1)]
    hand[index] = card
    deal.hand_sizes[deal.turn] += 1


@kernel
def take_reserve(deal: KariertDeal, card: int, index: int) -> None:
    """K5: a player may take a reserve instead of playing."""
    reserves = deal.reserves[deal.turn]
    deal.reserve_counts[deal.turn] -= 1
    last = deal.reserve_counts[deal.turn]
    if reserves[0] == card:
        reserves[0], reserves[last] = reserves[last], card
    deal.declined[deal.turn] = deal.best
    pick_up(deal, card, index)


@kernel
def place_drawn_card(deal: KariertDeal, index: int) -> None:
    """K8: each card is placed before the next is seen."""
    pick_up(deal, deal.pile[deal.pile_index], index)
    deal.pile_index += 1
    deal.to_place -= 1


@kernel
def next_in_trick(deal: KariertDeal, seat: int) -> int:
    """K5: each other player who holds cards has one turn.

    Return the next seat to act, or the leader if all have had their turn.
    """
    seat = scoring.left_of(deal, seat)
    while seat != deal.leader and deal.hand_sizes[seat] == 0:
        seat = scoring.left_of(deal, seat)
    return seat


@kernel
def pass_turn(deal: KariertDeal) -> None:
    """K7: a Stop ends the trick at once."""
    seat = next_in_trick(deal, deal.turn)
    if seat == deal.leader or deal.best == STOP_STRENGTH:
        close_trick(deal)
    else:
        deal.turn = seat


@kernel
def close_trick(deal: KariertDeal) -> None:
    """K8: the winner draws three cards for each Draw, unless K11 ends the deal."""
    deal.tricks_played += 1
    scoring.end_if_decided(deal)
    if deal.ending == RUNNING:
        deal.to_place = deal.draws * CARDS_PER_DRAW
        open_trick(deal, next_trick_leader(deal))


@kernel
def next_trick_leader(deal: KariertDeal) -> int:
    """K9: the best play whose player holds cards leads; else the lead passes to the right."""
    if scoring.holds_cards(deal, deal.winner):
        return deal.winner
    runner_up, strongest = deal.winner, NOTHING
    for step in range(deal.seats):
        seat = (deal.leader + step) % deal.seats
        if deal.hand_sizes[seat] and deal.strengths[seat] > strongest:
            runner_up, strongest = seat, deal.strengths[seat]
    while deal.hand_sizes[runner_up] == 0:
        runner_up = scoring.right_of(deal, runner_up)
    return runner_up
