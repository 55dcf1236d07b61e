"""Deal the unseen cards so that they fit a view: nobody holds a suit that they could not follow."""

from kartentisch.core.dice import Dice, below
from kartentisch.core.kernel import Buffer, Ints, count_bits, kernel, lowest_bit
from kartentisch.core.world import SeatSet, World, new_world
from kartentisch.games.kalter_schlag import rules
from kartentisch.games.kalter_schlag.cards import CardSet
from kartentisch.games.kalter_schlag.events import CardPlayed
from kartentisch.games.kalter_schlag.notation import NUMBERS
from kartentisch.games.kalter_schlag.state import HAND_SIZE, SEATS, Deal
from kartentisch.games.kalter_schlag.view import SchlagView

MOST_TRIES = 1_000_000  # a true view needs far fewer; a made-up one must not hang


def world_of(view: SchlagView) -> Buffer:
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(SEATS)]
    moves = []
    for event in view.history:
        if isinstance(event, CardPlayed):
            hands[event.seat].append(event.card)
            moves.append((event.seat, NUMBERS[event.card] + (rules.CALL if event.call else 0)))
    unseen = list(view.unseen)
    for hand in hands:
        hand += [unseen.pop() for _ in range(HAND_SIZE - len(hand))]
    deck = [NUMBERS[card] for hand in hands for card in hand]
    return new_world(view.standing, view.limit, rules.left_of(view.dealer), deck, moves)


@kernel
def redeal(world: World, seats: SeatSet, dice: Dice, deal: Deal, room: Ints) -> None:
    rules.begin(deal, world.deck, world.leader)
    for step in range(world.count):
        rules.play(deal, world.moves[step])
    pool = 0
    for seat in range(SEATS):
        if seats >> seat & 1:
            pool |= deal.hands[seat]
    for _ in range(MOST_TRIES):
        if share_out(pool, seats, dice, deal, room):
            break
    for seat in range(SEATS):
        cards = deal.hands[seat] | deal.played[seat]
        for index in range(count_bits(cards)):
            world.deck[seat * HAND_SIZE + index] = lowest_bit(cards)
            cards &= cards - 1


@kernel
def share_out(pool: CardSet, seats: SeatSet, dice: Dice, deal: Deal, room: Ints) -> bool:
    """The cards with the fewest possible holders go first. Between two seats, that is uniform."""
    for seat in range(SEATS):
        room[seat] = 0
        if seats >> seat & 1:
            room[seat] = HAND_SIZE - count_bits(deal.played[seat])
            deal.hands[seat] = 0
    for choices in range(1, SEATS + 1):
        cards = pool
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            holders = possible_holders(deal, seats, card)
            if count_bits(holders) == choices and not give(card, holders, dice, deal, room):
                return False
    return True


@kernel
def possible_holders(deal: Deal, seats: SeatSet, card: int) -> SeatSet:
    for seat in range(SEATS):
        seats &= ~((deal.ruled_out[seat] >> card & 1) << seat)
    return seats


@kernel
def give(card: int, holders: SeatSet, dice: Dice, deal: Deal, room: Ints) -> bool:
    """To any free place in those hands, if there is one."""
    places = 0
    for seat in range(SEATS):
        places += room[seat] * (holders >> seat & 1)
    place = below(dice, places)
    for seat in range(SEATS):
        place -= room[seat] * (holders >> seat & 1)
        if place < 0:
            deal.hands[seat] |= 1 << card
            room[seat] -= 1
            return True
    return False
