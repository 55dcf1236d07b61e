"""Deal the unseen cards so that they fit a view: whoever took a reserve holds it, or has played it.

The hands are dealt as they are now. Then the moves are undone, each at some place in the hand.
"""

from collections import Counter

from kartentisch.core.dice import Dice, below, shuffle
from kartentisch.core.kernel import Buffer, Ints, kernel
from kartentisch.core.world import SeatSet, World, as_world, new_world
from kartentisch.games.krass_kariert import events, rules
from kartentisch.games.krass_kariert.cards import CARD_VALUES, DECK, DECK_SIZE, NO_CARD
from kartentisch.games.krass_kariert.combinations import LENGTH, card_in
from kartentisch.games.krass_kariert.moves import PLACE, TAKE_RESERVE, move_of, parts_of
from kartentisch.games.krass_kariert.notation import PLAY_NUMBERS, VALUES
from kartentisch.games.krass_kariert.state import RESERVES, Deal
from kartentisch.games.krass_kariert.view import KariertView

_COPIES = Counter(DECK)


def world_of(view: KariertView) -> Buffer:
    start, seats = view.history[0], len(view.standing)
    assert isinstance(start, events.DealStarted)
    unknown = [NO_CARD] * rules.dealt_hand_size(seats)
    deck = []
    for seat in range(seats):
        deck += [VALUES[card] for card in start.hand] if seat == view.seat else unknown
    deck += [VALUES[card] for reserves in start.reserves for card in reserves]
    moves = []
    for event in view.history:
        if isinstance(event, events.CardsPlayed):
            what = PLAY_NUMBERS[event.cards]
        elif isinstance(event, events.ReserveTaken):
            what = TAKE_RESERVE + VALUES[event.card]
        elif isinstance(event, events.CardPlaced):
            deck.append(VALUES[event.card] if event.card else NO_CARD)
            what = PLACE + deck[-1]
        else:
            continue
        moves.append((event.seat, move_of(what, (event.position or 1) - 1)))
    deck += [VALUES[view.drawn]] if view.drawn else []
    deck += [NO_CARD] * (DECK_SIZE - len(deck))
    unseen = (_COPIES - Counter(deck)).elements()
    deck = [card or next(unseen) for card in deck]
    buffer = new_world(view.standing, 0, start.leader, deck, moves)
    as_world(buffer).peeked = bool(view.drawn)
    return buffer


@kernel
def redeal(world: World, seats: SeatSet, dice: Dice, deal: Deal, pool: Ints) -> None:
    dealt = rules.dealt_hand_size(world.seats)
    top = gather(world, seats, deal)
    for seat in range(world.seats):
        if seats >> seat & 1:
            keep_reserves(world, seat, deal)
    count = 0
    for card in range(CARD_VALUES):
        for _ in range(deal.gone[card]):
            pool[count] = card
            count += 1
    shuffle(dice, pool, count)
    for index in range(top + world.peeked, DECK_SIZE):
        count -= 1
        world.deck[index] = pool[count]
    for seat in range(world.seats):
        if seats >> seat & 1:
            hand = deal.hands[seat]
            for index in range(deal.reserve_counts[seat], deal.hand_sizes[seat]):
                count -= 1
                hand[index] = pool[count]
            shuffle(dice, hand, deal.hand_sizes[seat])
            undo_moves(world, seat, top, dice, deal)
            for index in range(dealt):
                world.deck[seat * dealt + index] = hand[index]


@kernel
def gather(world: World, seats: SeatSet, deal: Deal) -> int:
    """Count those seats' cards and the pile's into `deal.gone`. Give where the pile now begins."""
    counts, size = deal.gone, rules.dealt_hand_size(world.seats)
    top = DECK_SIZE - rules.dealt_pile_size(world.seats)
    for card in range(CARD_VALUES):
        counts[card] = 0
    for index in range(world.seats * size):
        deal.hand_sizes[index // size] = size
        counts[world.deck[index]] += seats >> index // size & 1
    for step in range(world.count):
        what, seat = parts_of(world.moves[step])[0], world.movers[step]
        if what >= TAKE_RESERVE:
            counts[world.deck[top] if what >= PLACE else what - TAKE_RESERVE] += seats >> seat & 1
            deal.hand_sizes[seat] += 1
            top += what >= PLACE
        else:
            for index in range(LENGTH[what]):
                counts[card_in(what, index)] -= seats >> seat & 1
            deal.hand_sizes[seat] -= LENGTH[what]
    for index in range(top + world.peeked, DECK_SIZE):
        counts[world.deck[index]] += 1
    return top


@kernel
def surely_held(world: World, seat: int, card: int, moves: int) -> int:
    """How many of that card all know the seat to hold after so many moves."""
    count = 0
    for step in range(moves):
        what = parts_of(world.moves[step])[0]
        if world.movers[step] == seat:
            count += what == TAKE_RESERVE + card
            for index in range(LENGTH[what] if what < TAKE_RESERVE else 0):
                count -= count > 0 and card_in(what, index) == card
    return count


@kernel
def keep_reserves(world: World, seat: int, deal: Deal) -> None:
    """Begin the hand with them, and count them in `deal.reserve_counts`."""
    first, kept = world.seats * rules.dealt_hand_size(world.seats) + seat * RESERVES, 0
    for index in range(1 if world.deck[first] == world.deck[first + 1] else RESERVES):
        card = world.deck[first + index]
        for _ in range(surely_held(world, seat, card, world.count)):
            deal.hands[seat][kept] = card
            deal.gone[card] -= 1
            kept += 1
    deal.reserve_counts[seat] = kept


@kernel
def undo_moves(world: World, seat: int, top: int, dice: Dice, deal: Deal) -> None:
    """Back to the hand as it was dealt, writing each move's place into the world."""
    hand = deal.hands[seat]
    deal.turn = seat
    for step in range(world.count - 1, -1, -1):
        what = parts_of(world.moves[step])[0]
        top -= what >= PLACE
        if world.movers[step] != seat:
            continue
        size = deal.hand_sizes[seat]
        if what < TAKE_RESERVE:
            index = below(dice, size + 1)
            for offset in range(LENGTH[what]):
                rules.pick_up(deal, card_in(what, offset), index + offset)
        else:
            index = picked_up_at(world, step, hand, size, dice)
            if what >= PLACE:
                world.deck[top] = hand[index]
                what = PLACE + hand[index]
            for later in range(index, size - 1):
                hand[later] = hand[later + 1]
            deal.hand_sizes[seat] -= 1
        world.moves[step] = move_of(what, index)


@kernel
def picked_up_at(world: World, step: int, hand: Ints, size: int, dice: Dice) -> int:
    """Any place that holds the reserve; for a drawn card, any that is not needed as a reserve."""
    what, chosen, fitting = parts_of(world.moves[step])[0], 0, 0
    for index in range(size):
        fits = hand[index] == what - TAKE_RESERVE
        if what >= PLACE:
            copies = 0
            for other in range(size):
                copies += hand[other] == hand[index]
            fits = copies > RESERVES or copies > surely_held(
                world, world.movers[step], hand[index], step
            )
        fitting += fits
        if fits and below(dice, fitting) == 0:
            chosen = index
    return chosen
