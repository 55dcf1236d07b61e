"""Deal the unseen cards to fit a view: whoever took a reserve holds it or has played it.

First the current hands are sampled. Then the moves are undone, each at a random index in the hand,
to recover the starting hands. The deal that `redeal` gets is only working memory: its `gone` counts
the cards to share out, and its `reserve_counts` the reserves that each hand must hold.
"""

from kartentisch.games.krass_kariert.engine import rules
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, COPIES, DECK_SIZE, NO_CARD
from kartentisch.games.krass_kariert.engine.combinations import LENGTH, card_in
from kartentisch.games.krass_kariert.engine.events import CardPlaced, CardsPlayed, ReserveTaken
from kartentisch.games.krass_kariert.engine.moves import (
    PLACE,
    TAKE_RESERVE,
    decode_move,
    encode_move,
)
from kartentisch.games.krass_kariert.engine.state import RESERVES, KariertDeal
from kartentisch.games.krass_kariert.engine.values import OPCODE_BY_CARDS, VALUES
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.trajectory import Trajectory, as_trajectory, viewers_trajectory
from kartentisch.jit import Buffer, Ints, kernel
from kartentisch.jit.rng import Rng, random_below, shuffle

# These are the codes of the moves at a hand's first place.
_PLAY_CODES = {played: encode_move(opcode, 0) for played, opcode in OPCODE_BY_CARDS.items()}
_RESERVE_CODES = {card: encode_move(TAKE_RESERVE + value, 0) for card, value in VALUES.items()}
_PLACE_CODES = [encode_move(PLACE + value, 0) for value in range(CARD_VALUES)]


def trajectory_of(view: KariertView) -> Buffer:
    """Return the view's deal, with `NO_CARD` for each card that the viewer has not seen."""
    start, seats = view.history[0], len(view.standing)
    size, first = rules.dealt_hand_size(seats), view.seat or 0
    deck = [NO_CARD] * (seats * size)
    deck[first * size : first * size + len(start.hand)] = [VALUES[card] for card in start.hand]
    for one, other in start.reserves:
        deck += VALUES[one], VALUES[other]
    movers, moves = [], []
    for event in view.history:
        if type(event) is CardsPlayed:
            code = _PLAY_CODES[event.cards]
        elif type(event) is ReserveTaken:
            code = _RESERVE_CODES[event.card]
        elif type(event) is CardPlaced:
            deck.append(VALUES[event.card] if event.card else NO_CARD)
            code = _PLACE_CODES[deck[-1]]
        else:
            continue
        movers.append(event.seat)
        moves.append(code + event.position - 1 if event.position else code)
    if not view.drawn:
        return viewers_trajectory(view, deck, movers, moves)
    buffer = viewers_trajectory(view, [*deck, VALUES[view.drawn]], movers, moves)
    as_trajectory(buffer).pending_draws = 1
    return buffer


@kernel
def redeal(trajectory: Trajectory, rng: Rng, deal: KariertDeal, pool: Ints) -> None:
    """Shuffle the other seats' cards with the pile's, and work back to the hands dealt."""
    pile_top = count_unseen(trajectory, deal)
    for seat in range(trajectory.seats):
        if seat != trajectory.viewer:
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
        if seat != trajectory.viewer:
            hand = deal.hands[seat]
            for index in range(deal.reserve_counts[seat], deal.hand_sizes[seat]):
                count -= 1
                hand[index] = pool[count]
            shuffle(rng, hand, deal.hand_sizes[seat])
            undo_moves(trajectory, seat, pile_top, rng, deal)


@kernel
def trace_back(trajectory: Trajectory, rng: Rng, deal: KariertDeal) -> None:
    """Write the deal's pile into the deck, and work back from its hands to those dealt."""
    pile = DECK_SIZE - rules.dealt_pile_size(trajectory.seats)
    for index in range(deal.pile_index, DECK_SIZE - pile):
        trajectory.deck[pile + index] = deal.pile[index]
    for seat in range(trajectory.seats):
        if seat != trajectory.viewer:
            undo_moves(trajectory, seat, pile + deal.pile_index, rng, deal)


@kernel
def count_unseen(trajectory: Trajectory, deal: KariertDeal) -> int:
    """Count the other hands' cards and the pile's into `deal.gone`; return the pile's start."""
    counts, size = deal.gone, rules.dealt_hand_size(trajectory.seats)
    pile_top = DECK_SIZE - rules.dealt_pile_size(trajectory.seats)
    for card in range(CARD_VALUES):
        counts[card] = COPIES[card]
    for seat in range(trajectory.seats):
        deal.hand_sizes[seat] = size
        for index in range(size * (seat == trajectory.viewer)):
            counts[trajectory.deck[seat * size + index]] -= 1
    for index in range(trajectory.seats * size, pile_top):
        counts[trajectory.deck[index]] -= 1
    for step in range(trajectory.length):
        opcode, seat = decode_move(trajectory.moves[step])[0], trajectory.movers[step]
        is_hidden = seat != trajectory.viewer
        if opcode >= PLACE:
            counts[opcode - PLACE] -= not is_hidden
            pile_top += 1
        elif opcode >= TAKE_RESERVE:
            counts[opcode - TAKE_RESERVE] += is_hidden
        else:
            for index in range(LENGTH[opcode]):
                counts[card_in(opcode, index)] -= is_hidden
        deal.hand_sizes[seat] += 1 if opcode >= TAKE_RESERVE else -LENGTH[opcode]
    if trajectory.pending_draws:
        counts[trajectory.deck[pile_top]] -= 1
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
    """Turn the hand back into the one dealt. Write it and each move's place into the trajectory."""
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
    for index in range(deal.hand_sizes[seat]):
        trajectory.deck[seat * deal.hand_sizes[seat] + index] = hand[index]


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
