"""Deal the unseen cards to fit a view: whoever took a reserve holds it or has played it.

First the current hands are sampled. Then the moves are undone, each at a random index in the hand,
to recover the starting hands. The deal that `redeal` gets is only working memory: its `gone` counts
the cards to share out, and its `reserve_counts` the reserves that each hand must hold.
"""

from collections import Counter

from kartentisch.core.game import Opening
from kartentisch.core.house_rules import FrozenRules
from kartentisch.games.krass_kariert import events
from kartentisch.games.krass_kariert.engine import rules
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, DECK, DECK_SIZE, NO_CARD
from kartentisch.games.krass_kariert.engine.combinations import LENGTH, card_in
from kartentisch.games.krass_kariert.engine.moves import (
    PLACE,
    TAKE_RESERVE,
    decode_move,
    encode_move,
)
from kartentisch.games.krass_kariert.engine.state import RESERVES, KariertDeal
from kartentisch.games.krass_kariert.notation import OPCODE_BY_CARDS, VALUES
from kartentisch.games.krass_kariert.view import KariertView
from kartentisch.games.trajectory import SeatSet, Trajectory, as_trajectory, new_trajectory
from kartentisch.jit import Buffer, Ints, kernel
from kartentisch.jit.rng import Rng, random_below, shuffle

_COPIES = Counter(DECK)


def trajectory_of(view: KariertView) -> Buffer:
    """Return the view's deal, with the unseen cards placed arbitrarily."""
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
            opcode = OPCODE_BY_CARDS[event.cards]
        elif isinstance(event, events.ReserveTaken):
            opcode = TAKE_RESERVE + VALUES[event.card]
        elif isinstance(event, events.CardPlaced):
            deck.append(VALUES[event.card] if event.card else NO_CARD)
            opcode = PLACE + deck[-1]
        else:
            continue
        moves.append((event.seat, encode_move(opcode, (event.position or 1) - 1)))
    deck += [VALUES[view.drawn]] if view.drawn else []
    deck += [NO_CARD] * (DECK_SIZE - len(deck))
    unseen = (_COPIES - Counter(deck)).elements()
    cards = bytes([card or next(unseen) for card in deck])
    opening = Opening(view.deal, start.leader, view.standing, cards, FrozenRules(view.rules))
    buffer = new_trajectory(opening, moves)
    as_trajectory(buffer).pending_draws = bool(view.drawn)
    return buffer


@kernel
def redeal(trajectory: Trajectory, seats: SeatSet, rng: Rng, deal: KariertDeal, pool: Ints) -> None:
    """Shuffle these seats' cards with the pile's, and work back to the hands that were dealt."""
    dealt = rules.dealt_hand_size(trajectory.seats)
    pile_top = count_unseen(trajectory, seats, deal)
    for seat in range(trajectory.seats):
        if seats >> seat & 1:
            pin_known_reserves(trajectory, seat, deal)
    count = 0
    for card in range(CARD_VALUES):
        for _ in range(deal.gone[card]):
            pool[count] = card
            count += 1
    shuffle(rng, pool, count)
    for index in range(pile_top + trajectory.pending_draws, DECK_SIZE):
        count -= 1
        trajectory.deck[index] = pool[count]
    for seat in range(trajectory.seats):
        if seats >> seat & 1:
            hand = deal.hands[seat]
            for index in range(deal.reserve_counts[seat], deal.hand_sizes[seat]):
                count -= 1
                hand[index] = pool[count]
            shuffle(rng, hand, deal.hand_sizes[seat])
            undo_moves(trajectory, seat, pile_top, rng, deal)
            for index in range(dealt):
                trajectory.deck[seat * dealt + index] = hand[index]


@kernel
def count_unseen(trajectory: Trajectory, seats: SeatSet, deal: KariertDeal) -> int:
    """Count these seats' cards and the pile's into `deal.gone`; return where the pile starts."""
    counts, size = deal.gone, rules.dealt_hand_size(trajectory.seats)
    pile_top = DECK_SIZE - rules.dealt_pile_size(trajectory.seats)
    for card in range(CARD_VALUES):
        counts[card] = 0
    for index in range(trajectory.seats * size):
        deal.hand_sizes[index // size] = size
        counts[trajectory.deck[index]] += seats >> index // size & 1
    for step in range(trajectory.length):
        opcode, seat = decode_move(trajectory.moves[step])[0], trajectory.movers[step]
        if opcode >= TAKE_RESERVE:
            counts[trajectory.deck[pile_top] if opcode >= PLACE else opcode - TAKE_RESERVE] += (
                seats >> seat & 1
            )
            deal.hand_sizes[seat] += 1
            pile_top += opcode >= PLACE
        else:
            for index in range(LENGTH[opcode]):
                counts[card_in(opcode, index)] -= seats >> seat & 1
            deal.hand_sizes[seat] -= LENGTH[opcode]
    for index in range(pile_top + trajectory.pending_draws, DECK_SIZE):
        counts[trajectory.deck[index]] += 1
    return pile_top


@kernel
def surely_held(trajectory: Trajectory, seat: int, card: int, moves: int) -> int:
    """Return how many of that card everyone knows the seat to hold after so many moves."""
    count = 0
    for step in range(moves):
        opcode = decode_move(trajectory.moves[step])[0]
        if trajectory.movers[step] == seat:
            count += opcode == TAKE_RESERVE + card
            for index in range(LENGTH[opcode] if opcode < TAKE_RESERVE else 0):
                count -= count > 0 and card_in(opcode, index) == card
    return count


@kernel
def pin_known_reserves(trajectory: Trajectory, seat: int, deal: KariertDeal) -> None:
    """Start the hand with the reserves that it must hold; `reserve_counts` counts them."""
    first, kept = trajectory.seats * rules.dealt_hand_size(trajectory.seats) + seat * RESERVES, 0
    for index in range(1 if trajectory.deck[first] == trajectory.deck[first + 1] else RESERVES):
        card = trajectory.deck[first + index]
        for _ in range(surely_held(trajectory, seat, card, trajectory.length)):
            deal.hands[seat][kept] = card
            deal.gone[card] -= 1
            kept += 1
    deal.reserve_counts[seat] = kept


@kernel
def undo_moves(
    trajectory: Trajectory, seat: int, pile_top: int, rng: Rng, deal: KariertDeal
) -> None:
    """Turn the hand back into the one dealt, and write each move's place into the trajectory."""
    hand = deal.hands[seat]
    deal.turn = seat
    for step in range(trajectory.length - 1, -1, -1):
        opcode = decode_move(trajectory.moves[step])[0]
        pile_top -= opcode >= PLACE
        if trajectory.movers[step] != seat:
            continue
        size = deal.hand_sizes[seat]
        if opcode < TAKE_RESERVE:
            index = random_below(rng, size + 1)
            for offset in range(LENGTH[opcode]):
                rules.pick_up(deal, card_in(opcode, offset), index + offset)
        else:
            index = picked_up_at(trajectory, step, hand, size, rng)
            if opcode >= PLACE:
                trajectory.deck[pile_top] = hand[index]
                opcode = PLACE + hand[index]
            for later in range(index, size - 1):
                hand[later] = hand[later + 1]
            deal.hand_sizes[seat] -= 1
        trajectory.moves[step] = encode_move(opcode, index)


@kernel
def picked_up_at(trajectory: Trajectory, step: int, hand: Ints, size: int, rng: Rng) -> int:
    """Pick a random place in the hand where the card picked up at that step can lie.

    A reserve must be that very card. A drawn card can be any but one that is known to have come
    from the seat's reserves.
    """
    opcode, chosen, fitting = decode_move(trajectory.moves[step])[0], 0, 0
    for index in range(size):
        fits = hand[index] == opcode - TAKE_RESERVE
        if opcode >= PLACE:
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
