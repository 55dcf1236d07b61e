"""Deal the unseen cards so that they fit a view: nobody holds a suit that they could not follow."""

from kartentisch.core.game import Opening
from kartentisch.core.house_rules import FrozenRules
from kartentisch.games.kalter_schlag.engine import rules
from kartentisch.games.kalter_schlag.engine.cards import CardSet
from kartentisch.games.kalter_schlag.engine.state import HAND_SIZE, SEATS, SchlagDeal
from kartentisch.games.kalter_schlag.events import CardPlayed
from kartentisch.games.kalter_schlag.notation import NUMBERS
from kartentisch.games.kalter_schlag.view import SchlagView
from kartentisch.games.trajectory import SeatSet, Trajectory, new_trajectory
from kartentisch.jit import Buffer, Ints, count_bits, kernel, lowest_bit
from kartentisch.jit.rng import Rng, random_below

MAX_TRIES = 1_000_000  # A real view needs far fewer, and a made-up one must not hang.


def trajectory_of(view: SchlagView) -> Buffer:
    """Return the view's deal, with the unseen cards in any of the other hands."""
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(SEATS)]
    moves = []
    for event in view.history:
        if isinstance(event, CardPlayed):
            hands[event.seat].append(event.card)
            moves.append((event.seat, NUMBERS[event.card] + (rules.CALL if event.call else 0)))
    unseen = list(view.unseen)
    for hand in hands:
        hand += [unseen.pop() for _ in range(HAND_SIZE - len(hand))]
    deck = bytes([NUMBERS[card] for hand in hands for card in hand])
    leader, house_rules = rules.left_of(view.dealer), FrozenRules(view.rules)
    opening = Opening(view.deal, leader, view.standing, deck, house_rules, view.deals_scored)
    return new_trajectory(opening, moves)


@kernel
def redeal(
    trajectory: Trajectory, seats: SeatSet, rng: Rng, deal: SchlagDeal, free_places: Ints
) -> None:
    """Replay the moves to learn the voids, and then deal until an attempt fits them."""
    rules.deal_cards(deal, trajectory.deck, trajectory.leader)
    for step in range(trajectory.length):
        rules.play(deal, trajectory.moves[step])
    pool = 0
    for seat in range(SEATS):
        if seats >> seat & 1:
            pool |= deal.hands[seat]
    for _ in range(MAX_TRIES):
        if share_out(pool, seats, rng, deal, free_places):
            break
    for seat in range(SEATS):
        cards = deal.hands[seat] | deal.played[seat]
        for index in range(count_bits(cards)):
            trajectory.deck[seat * HAND_SIZE + index] = lowest_bit(cards)
            cards &= cards - 1


@kernel
def share_out(pool: CardSet, seats: SeatSet, rng: Rng, deal: SchlagDeal, free_places: Ints) -> bool:
    """Try to deal the pool, and return whether that worked.

    The cards with the fewest possible holders go first. With two seats every consistent deal is
    equally likely. With more, the sample is biased.
    """
    for seat in range(SEATS):
        free_places[seat] = 0
        if seats >> seat & 1:
            free_places[seat] = HAND_SIZE - count_bits(deal.played[seat])
            deal.hands[seat] = 0
    for holder_count in range(1, SEATS + 1):
        cards = pool
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            holders = possible_holders(deal, seats, card)
            if count_bits(holders) == holder_count and not give(
                card, holders, rng, deal, free_places
            ):
                return False
    return True


@kernel
def possible_holders(deal: SchlagDeal, seats: SeatSet, card: int) -> SeatSet:
    """Return those of the seats that have not shown a void in the card's suit."""
    for seat in range(SEATS):
        seats &= ~((deal.void_cards[seat] >> card & 1) << seat)
    return seats


@kernel
def give(card: int, holders: SeatSet, rng: Rng, deal: SchlagDeal, free_places: Ints) -> bool:
    """Put the card into a random free place of these hands, and return whether there was one."""
    places = 0
    for seat in range(SEATS):
        places += free_places[seat] * (holders >> seat & 1)
    place = random_below(rng, places)
    for seat in range(SEATS):
        place -= free_places[seat] * (holders >> seat & 1)
        if place < 0:
            deal.hands[seat] |= 1 << card
            free_places[seat] -= 1
            return True
    return False
