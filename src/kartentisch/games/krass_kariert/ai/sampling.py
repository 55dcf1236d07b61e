"""Deal the unseen cards to fit a view: whoever took a reserve holds it or has played it.

The hands are dealt as they are now. Then the moves are undone, each at a random place in the hand.
"""

from collections import Counter

from kartentisch.core.game import Opening
from kartentisch.core.house_rules import FrozenRules
from kartentisch.games.krass_kariert import events
from kartentisch.games.krass_kariert.engine import rules
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, DECK, DECK_SIZE, NO_CARD
from kartentisch.games.krass_kariert.engine.combinations import LENGTH, card_in
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, move_of, parts_of
from kartentisch.games.krass_kariert.engine.state import RESERVES, KariertDeal
from kartentisch.games.krass_kariert.notation import PLAY_NUMBERS, VALUES
from kartentisch.games.krass_kariert.view import KariertView
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory, new_trajectory
from kartentisch.jit import Buffer, Ints, kernel
from kartentisch.jit.rng import Rng, random_below, shuffle

_COPIES = Counter(DECK)


def trajectory_of(view: KariertView) -> Buffer:
    """Return the view's deal, with the unseen cards in any of the unseen places."""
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
    cards = bytes([card or next(unseen) for card in deck])
    opening = Opening(view.deal, start.leader, view.standing, cards, FrozenRules(view.rules))
    buffer = new_trajectory(opening, moves)
    as_trajectory(buffer).peeked = bool(view.drawn)
    return buffer


@kernel
def redeal(trajectory: Trajectory, seats: SeatSet, rng: Rng, deal: KariertDeal, pool: Ints) -> None:
    """Shuffle these seats' cards with the pile's, and work back to the hands that were dealt."""
    dealt = rules.dealt_hand_size(trajectory.seats)
    top = gather(trajectory, seats, deal)
    for seat in range(trajectory.seats):
        if seats >> seat & 1:
            keep_reserves(trajectory, seat, deal)
    count = 0
    for card in range(CARD_VALUES):
        for _ in range(deal.gone[card]):
            pool[count] = card
            count += 1
    shuffle(rng, pool, count)
    for index in range(top + trajectory.peeked, DECK_SIZE):
        count -= 1
        trajectory.deck[index] = pool[count]
    for seat in range(trajectory.seats):
        if seats >> seat & 1:
            hand = deal.hands[seat]
            for index in range(deal.reserve_counts[seat], deal.hand_sizes[seat]):
                count -= 1
                hand[index] = pool[count]
            shuffle(rng, hand, deal.hand_sizes[seat])
            undo_moves(trajectory, seat, top, rng, deal)
            for index in range(dealt):
                trajectory.deck[seat * dealt + index] = hand[index]


@kernel
def gather(trajectory: Trajectory, seats: SeatSet, deal: KariertDeal) -> int:
    """Count these seats' cards and the pile's into `deal.gone`; return where the pile starts."""
    counts, size = deal.gone, rules.dealt_hand_size(trajectory.seats)
    top = DECK_SIZE - rules.dealt_pile_size(trajectory.seats)
    for card in range(CARD_VALUES):
        counts[card] = 0
    for index in range(trajectory.seats * size):
        deal.hand_sizes[index // size] = size
        counts[trajectory.deck[index]] += seats >> index // size & 1
    for step in range(trajectory.count):
        what, seat = parts_of(trajectory.moves[step])[0], trajectory.movers[step]
        if what >= TAKE_RESERVE:
            counts[trajectory.deck[top] if what >= PLACE else what - TAKE_RESERVE] += (
                seats >> seat & 1
            )
            deal.hand_sizes[seat] += 1
            top += what >= PLACE
        else:
            for index in range(LENGTH[what]):
                counts[card_in(what, index)] -= seats >> seat & 1
            deal.hand_sizes[seat] -= LENGTH[what]
    for index in range(top + trajectory.peeked, DECK_SIZE):
        counts[trajectory.deck[index]] += 1
    return top


@kernel
def surely_held(trajectory: Trajectory, seat: int, card: int, moves: int) -> int:
    """Return how many of that card everyone knows the seat to hold after so many moves."""
    count = 0
    for step in range(moves):
        what = parts_of(trajectory.moves[step])[0]
        if trajectory.movers[step] == seat:
            count += what == TAKE_RESERVE + card
            for index in range(LENGTH[what] if what < TAKE_RESERVE else 0):
                count -= count > 0 and card_in(what, index) == card
    return count


@kernel
def keep_reserves(trajectory: Trajectory, seat: int, deal: KariertDeal) -> None:
    """Start the hand with the reserves that it must hold; `reserve_counts` counts them."""
    first, kept = trajectory.seats * rules.dealt_hand_size(trajectory.seats) + seat * RESERVES, 0
    for index in range(1 if trajectory.deck[first] == trajectory.deck[first + 1] else RESERVES):
        card = trajectory.deck[first + index]
        for _ in range(surely_held(trajectory, seat, card, trajectory.count)):
            deal.hands[seat][kept] = card
            deal.gone[card] -= 1
            kept += 1
    deal.reserve_counts[seat] = kept


@kernel
def undo_moves(trajectory: Trajectory, seat: int, top: int, rng: Rng, deal: KariertDeal) -> None:
    """Turn the hand back into the one dealt, and write each move's place into the trajectory."""
    hand = deal.hands[seat]
    deal.turn = seat
    for step in range(trajectory.count - 1, -1, -1):
        what = parts_of(trajectory.moves[step])[0]
        top -= what >= PLACE
        if trajectory.movers[step] != seat:
            continue
        size = deal.hand_sizes[seat]
        if what < TAKE_RESERVE:
            index = random_below(rng, size + 1)
            for offset in range(LENGTH[what]):
                rules.pick_up(deal, card_in(what, offset), index + offset)
        else:
            index = picked_up_at(trajectory, step, hand, size, rng)
            if what >= PLACE:
                trajectory.deck[top] = hand[index]
                what = PLACE + hand[index]
            for later in range(index, size - 1):
                hand[later] = hand[later + 1]
            deal.hand_sizes[seat] -= 1
        trajectory.moves[step] = move_of(what, index)


@kernel
def picked_up_at(trajectory: Trajectory, step: int, hand: Ints, size: int, rng: Rng) -> int:
    """Pick a random place in the hand where the card picked up at that step can lie.

    A reserve must be that very card. A drawn card is any that is not needed as a reserve.
    """
    what, chosen, fitting = parts_of(trajectory.moves[step])[0], 0, 0
    for index in range(size):
        fits = hand[index] == what - TAKE_RESERVE
        if what >= PLACE:
            copies = 0
            for other in range(size):
                copies += hand[other] == hand[index]
            fits = copies > RESERVES or copies > surely_held(
                trajectory, trajectory.movers[step], hand[index], step
            )
        fitting += fits
        if fits and random_below(rng, fitting) == 0:
            chosen = index
    return chosen
