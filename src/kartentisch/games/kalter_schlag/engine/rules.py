"""S4 to S7: from the deal to the last trick.

A move is a card, plus `CALL` if its player doubles.
"""

from kartentisch.games.kalter_schlag.engine.cards import (
    DECK_SIZE,
    POINTS,
    SUIT_MATES,
    CardSet,
    beats,
)
from kartentisch.games.kalter_schlag.engine.house_rules import NOT_ENDED
from kartentisch.games.kalter_schlag.engine.scoring import score
from kartentisch.games.kalter_schlag.engine.state import (
    HAND_SIZE,
    SEATS,
    TRICKS,
    SchlagDeal,
)
from kartentisch.jit import Ints, count_bits, kernel, lowest_bit

CALL = DECK_SIZE
CALL_NAMES = ("Kontra", "Re", "Bock", "Hirsch")


@kernel
def left_of(seat: int) -> int:
    """Return the next seat, clockwise."""
    return (seat + 1) % SEATS


@kernel
def deal_cards(deal: SchlagDeal, deck: Ints | bytes, leader: int) -> None:
    """S4, S5: each seat gets eight cards, and the dealer's left neighbour leads."""
    for seat in range(SEATS):
        hand = 0
        for index in range(seat * HAND_SIZE, (seat + 1) * HAND_SIZE):
            hand |= 1 << int(deck[index])
        deal.hands[seat] = hand
        deal.played[seat] = deal.void_cards[seat] = deal.penalties[seat] = 0
        deal.points[seat] = deal.tricks_taken[seat] = deal.called[seat] = 0
    deal.trick_size = deal.tricks_played = deal.calls = 0
    deal.ended_by = NOT_ENDED
    deal.dealer = (leader + SEATS - 1) % SEATS
    deal.turn = leader


@kernel
def playable(deal: SchlagDeal) -> CardSet:
    """S5: follow suit if you can; the jacks are a suit of their own."""
    hand = deal.hands[deal.turn]
    if deal.trick_size == 0:
        return hand
    following = hand & SUIT_MATES[deal.trick[0]]
    return following if following else hand


@kernel
def may_call(deal: SchlagDeal) -> bool:
    """S7: a call goes with a card of the first trick."""
    return deal.tricks_played == 0


@kernel
def list_moves(deal: SchlagDeal, moves: Ints) -> int:
    """Write the legal moves into `moves`, those with a call last, and return their number."""
    cards = playable(deal)
    count = count_bits(cards)
    for index in range(HAND_SIZE):  # A loop of fixed length is faster, though it writes too many.
        moves[index] = lowest_bit(cards)
        cards &= cards - 1
    if not may_call(deal):
        return count
    for index in range(HAND_SIZE):
        moves[count + index] = moves[index] + CALL
    return 2 * count


@kernel
def play(deal: SchlagDeal, move: int) -> None:
    """Make a legal move, and all that follows from it."""
    if move >= CALL:
        deal.called[deal.turn] = 1
        deal.calls += 1
    lay_down(deal, move % CALL)
    if deal.trick_size < SEATS:
        deal.turn = left_of(deal.turn)
        return
    take_trick(deal)
    if is_over(deal):
        score(deal)


@kernel
def lay_down(deal: SchlagDeal, card: int) -> None:
    """S6: the card joins the trick, and may be its best so far."""
    seat, place = deal.turn, deal.trick_size
    deal.hands[seat] ^= 1 << card
    deal.played[seat] |= 1 << card
    deal.trick[place] = card
    if place == 0 or beats(card, deal.best):
        deal.best = card
        deal.winner = seat
    suit_led = SUIT_MATES[deal.trick[0]]
    deal.void_cards[seat] |= 0 if suit_led >> card & 1 else suit_led
    deal.trick_size = place + 1


@kernel
def take_trick(deal: SchlagDeal) -> None:
    """S6: the winner takes the trick's points and leads next."""
    winner = deal.winner
    for index in range(SEATS):
        deal.points[winner] += POINTS[deal.trick[index]]
    deal.tricks_taken[winner] += 1
    deal.tricks_played += 1
    deal.trick_size = 0
    deal.turn = winner


@kernel
def is_over(deal: SchlagDeal) -> bool:
    """A deal has eight tricks."""
    return deal.tricks_played == TRICKS


@kernel
def next_leader(deal: SchlagDeal) -> int:
    """S4: the dealer moves one seat left, and the lead with it."""
    return left_of(left_of(deal.dealer))
