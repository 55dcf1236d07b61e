"""Deal the unseen cards so that they fit a view: nobody holds a suit that they could not follow."""

from ctypes import c_double, c_int16
from typing import Annotated

from kartentisch.games.kalter_schlag.engine import rules
from kartentisch.games.kalter_schlag.engine.cards import ALL_CARDS, CardSet, list_cards
from kartentisch.games.kalter_schlag.engine.events import CardPlayed
from kartentisch.games.kalter_schlag.engine.state import HAND_SIZE, SEATS, SchlagDeal
from kartentisch.games.kalter_schlag.engine.values import NUMBERS
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kernels import MAX_MOVES
from kartentisch.games.trajectory import Trajectory, viewers_trajectory
from kartentisch.jit import (
    Buffer,
    Floats,
    Ints,
    count_bits,
    kernel,
    lowest_bit,
    struct,
    struct_view,
)
from kartentisch.jit.rng import Rng, random_fraction

# The free places of all hands are one number, with a digit for each seat.
DIGIT = HAND_SIZE + 1
PLACE_VALUES = tuple(DIGIT**seat for seat in range(SEATS))


@struct
class Tally:
    """What `redeal` keeps in its scratch array."""

    ways: Annotated[Floats, c_double * DIGIT**SEATS]  # to deal the first cards into so many places
    cards: Annotated[Ints, c_int16 * MAX_MOVES]


as_tally = struct_view(Tally)


def trajectory_of(view: SchlagView) -> Buffer:
    """Return the view's deal, with only the viewer's cards in the deck."""
    plays = [event for event in view.history if type(event) is CardPlayed]
    moves = [NUMBERS[play.card] + (rules.CALL if play.call else 0) for play in plays]
    deck = [0] * (HAND_SIZE * (view.seat or 0))
    deck += map(NUMBERS.__getitem__, view.history[0].hand)
    return viewers_trajectory(view, deck, [play.seat for play in plays], moves, view.deals_scored)


@kernel
def replay_for_voids(trajectory: Trajectory, deal: SchlagDeal) -> CardSet:
    """Replay the moves, empty the other seats' hands, and return the unseen cards."""
    rules.deal_cards(deal, trajectory.deck, trajectory.leader)
    for step in range(trajectory.length):
        rules.play(deal, trajectory.moves[step])
    unseen = ALL_CARDS
    for seat in range(SEATS):
        deal.hands[seat] *= seat == trajectory.viewer
        unseen &= ~(deal.hands[seat] | deal.played[seat])
    return unseen


@kernel
def trace_back(trajectory: Trajectory, rng: Rng, deal: SchlagDeal) -> None:
    """Write the cards that each seat holds or has played into the deck."""
    for seat in range(SEATS):
        cards = deal.hands[seat] | deal.played[seat]
        for index in range(min(HAND_SIZE, count_bits(cards))):
            trajectory.deck[seat * HAND_SIZE + index] = lowest_bit(cards)
            cards &= cards - 1


@kernel
def redeal(trajectory: Trajectory, rng: Rng, deal: SchlagDeal, scratch: Ints) -> None:
    """Count the deals that fit, and give each card to a seat in proportion to those that remain."""
    tally, places = as_tally(scratch), 0
    pool = replay_for_voids(trajectory, deal)
    for seat in range(SEATS):
        deal.hands[seat] |= trajectory.known_cards[seat]
        pool &= ~trajectory.known_cards[seat]
    count = list_cards(pool, tally.cards)
    count_ways(deal, tally)
    for seat in range(SEATS):
        places += free_places_of(deal, seat) * PLACE_VALUES[seat]
    for index in range(count - 1, -1, -1):
        card, holder = tally.cards[index], 0
        point = random_fraction(rng) * tally.ways[places]
        for seat in range(SEATS):
            ways = ways_with(deal, tally, places, seat, card)
            if ways and point >= 0:
                holder, point = seat, point - ways
        deal.hands[holder] |= 1 << card
        places = max(0, places - PLACE_VALUES[holder])
    trace_back(trajectory, rng, deal)


@kernel
def free_places_of(deal: SchlagDeal, seat: int) -> int:
    """Return how many more cards the seat must be given."""
    return max(0, HAND_SIZE - count_bits(deal.hands[seat] | deal.played[seat]))


@kernel
def count_ways(deal: SchlagDeal, tally: Tally) -> None:
    """Fill `tally.ways` by dynamic programming. So many places take so many of the first cards."""
    for first in range(free_places_of(deal, 0) + 1):
        for second in range(free_places_of(deal, 1) + 1):
            for third in range(free_places_of(deal, 2) + 1):
                for fourth in range(free_places_of(deal, 3) + 1):
                    places = first + DIGIT * (second + DIGIT * (third + DIGIT * fourth))
                    card = tally.cards[max(0, first + second + third + fourth - 1)]
                    ways = 0.0 if places else 1.0
                    for seat, free in enumerate((first, second, third, fourth)):
                        if free and not deal.void_cards[seat] >> card & 1:
                            ways += tally.ways[places - PLACE_VALUES[seat]]
                    tally.ways[places] = ways


@kernel
def ways_with(deal: SchlagDeal, tally: Tally, places: int, seat: int, card: int) -> float:
    """Return in how many of the ways to fill these places the seat gets the last card."""
    if places // PLACE_VALUES[seat] % DIGIT == 0 or deal.void_cards[seat] >> card & 1:
        return 0.0
    return tally.ways[places - PLACE_VALUES[seat]]
