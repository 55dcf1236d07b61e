"""What the model of beliefs needs: a seat's past moves, its possible hands, and other deals."""

import math
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.features import put_feature
from kartentisch.games.kalter_schlag.ai.features import JACK_SUIT, PLAIN_SUITS, RANKS
from kartentisch.games.kalter_schlag.engine import rules
from kartentisch.games.kalter_schlag.engine.cards import (
    DECK_SIZE,
    POINTS,
    SUIT,
    SUIT_CARDS,
    SUIT_MATES,
    CardSet,
    beats,
)
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS, SchlagDeal, as_deal
from kartentisch.games.trajectory import SeatSet, Trajectory
from kartentisch.jit import Buffer, Floats, IntRows, Ints, count_bits, kernel, lowest_bit
from kartentisch.jit.rng import Rng, random_below

JUDGED_MOVES = TRICKS - 1  # The last card is forced.
HISTORY_FEATURES, HOLDING_FEATURES = 3 * JUDGED_MOVES + 2, 2 * JUDGED_MOVES + 4
LOW_CARDS: CardSet = sum(1 << card for card in range(DECK_SIZE) if POINTS[card] == 0)
HIGH_CARDS: CardSet = sum(1 << card for card in range(DECK_SIZE) if POINTS[card] >= 10)
MAX_HANDS_PER_SEAT = 1300  # Pairing up more than this takes too long.


@kernel
def history_features(
    trajectory: Trajectory, past: Buffer, deal: SchlagDeal, seat: int, features: Ints
) -> None:
    """Describe each card that the seat has played, and what it did to the trick."""
    slot = put_feature(features, put_feature(features, 0, deal.tricks_played), deal.calls)
    for step in range(trajectory.length):
        if trajectory.movers[step] == seat and slot < HISTORY_FEATURES:
            before, move = as_deal(past[step]), trajectory.moves[step]
            card, leads = move % rules.CALL, before.trick_size == 0
            wins = leads or beats(card, before.best)
            follows = leads or SUIT[card] == SUIT[before.trick[0]]
            slot = put_feature(features, slot, before.trick_size << 2 | wins << 1 | follows)
            slot = put_feature(features, slot, 1 + card % RANKS + RANKS * (SUIT[card] == JACK_SUIT))
            slot = put_feature(features, slot, 1 + 2 * before.calls + (move >= rules.CALL))


@kernel
def restore_hand(before: SchlagDeal, deal: SchlagDeal) -> bool:
    """Give the seat on turn in an earlier state the hand that it then had."""
    seat = before.turn
    before.hands[seat] = deal.hands[seat] | deal.played[seat] & ~before.played[seat]
    return True


@kernel
def holding_features(
    trajectory: Trajectory,
    past: Buffer,
    deal: SchlagDeal,
    seat: int,
    history: Ints,
    features: Ints,
    scratch: Ints,
) -> None:
    """Describe the hand as it was dealt, and what else it could have played at each turn."""
    dealt, shortest = deal.hands[seat] | deal.played[seat], RANKS
    for suit in range(PLAIN_SUITS):
        shortest = min(shortest, count_bits(dealt & SUIT_CARDS[suit]))
    slot = put_feature(features, 0, shortest)
    for cards in (SUIT_CARDS[JACK_SUIT], LOW_CARDS, HIGH_CARDS):
        slot = put_feature(features, slot, count_bits(dealt & cards))
    for step in range(trajectory.length):
        if trajectory.movers[step] == seat and slot < HOLDING_FEATURES:
            before = as_deal(past[step])
            restore_hand(before, deal)
            slot = put_alternatives(before, trajectory.moves[step] % rules.CALL, features, slot)


@kernel
def put_alternatives(before: SchlagDeal, card: int, features: Ints, slot: int) -> int:
    """Count the suit's cards above and below the one played, and the other ways to duck."""
    cards = rules.playable(before) ^ 1 << card
    mates, lower = cards & SUIT_MATES[card], (1 << card) - 1
    above, below = min(3, count_bits(mates & ~lower)), min(3, count_bits(mates & lower))
    ducks = higher_ducks = dearer_ducks = 0
    while cards and before.trick_size:
        other = lowest_bit(cards)
        cards &= cards - 1
        if not beats(other, before.best):
            ducks = 1
            higher_ducks |= other > card and SUIT[other] == SUIT[card]
            dearer_ducks += POINTS[other] > POINTS[card]
    slot = put_feature(features, slot, above << 2 | below)
    return put_feature(features, slot, min(3, dearer_ducks) << 2 | higher_ducks << 1 | ducks)


@kernel
def random_member(members: int, rng: Rng) -> int:
    """Return a bit set with one of this set's members, or an empty one if it has none."""
    for _ in range(random_below(rng, count_bits(members))):
        members &= members - 1
    return members & -members


@kernel
def random_seat(excluded: SeatSet, rng: Rng) -> int:
    """Return one of the seats that are not excluded."""
    return lowest_bit(random_member((1 << SEATS) - 1 & ~excluded, rng))


@kernel
def loose_card(deal: SchlagDeal, trajectory: Trajectory, seat: int, rng: Rng) -> CardSet:
    """Pick one of the seat's cards that it is not known to hold, if there is one."""
    return random_member(deal.hands[seat] & ~trajectory.known_cards[seat], rng)


@kernel
def swap_cards(deal: SchlagDeal, trajectory: Trajectory, histories: IntRows, rng: Rng) -> SeatSet:
    """Pass one card each round two or three hands, unless a seat would get a suit it has not got.

    Three are needed where the voids allow no swap between two.
    """
    first = random_seat(1 << trajectory.viewer, rng)
    second = random_seat(1 << trajectory.viewer | 1 << first, rng)
    third = random_seat(1 << trajectory.viewer | 1 << first | 1 << second, rng)
    one, two = loose_card(deal, trajectory, first, rng), loose_card(deal, trajectory, second, rng)
    # With the second seat's card as the third, that seat passes it straight on to the first.
    three = two if random_below(rng, 4) else loose_card(deal, trajectory, third, rng)
    voids = deal.void_cards
    if min(one, two, three) == 0 or one & voids[second] or three & voids[first]:
        return 0
    if two != three and two & voids[third]:
        return 0
    deal.hands[first] ^= one ^ three
    deal.hands[second] ^= two ^ one
    deal.hands[third] ^= three ^ two
    return 1 << first | 1 << second | (two != three) << third


@kernel
def count_hand(deal: SchlagDeal, seat: int, counts: Floats) -> None:
    """Add 1 to the count of each card that the seat holds."""
    cards = deal.hands[seat]
    while cards:
        counts[lowest_bit(cards)] += 1
        cards &= cards - 1


@kernel
def set_hand(deal: SchlagDeal, seat: int, hand: CardSet) -> None:
    """Give the seat this hand."""
    deal.hands[seat] = hand


def unseen_cards(deal: SchlagDeal, trajectory: Trajectory) -> set[int]:
    """Return the cards that the other seats hold."""
    unseen = sum(deal.hands[seat] for seat in range(SEATS) if seat != trajectory.viewer)
    return {card for card in range(DECK_SIZE) if unseen >> card & 1}


def possible_deals(deal: SchlagDeal, viewer: int, most_hands: int) -> NDArray[np.int64] | None:
    """Return every way to share out the unseen cards, if that involves few enough hands."""
    others = [seat for seat in range(SEATS) if seat != viewer]
    unseen = sum(deal.hands[seat] for seat in others)
    choices = {
        seat: (
            [
                1 << card
                for card in range(DECK_SIZE)
                if (unseen & ~deal.void_cards[seat]) >> card & 1
            ],
            deal.hands[seat].bit_count(),
        )
        for seat in others
    }
    counts = {seat: math.comb(len(cards), size) for seat, (cards, size) in choices.items()}
    *listed, last = sorted(others, key=counts.__getitem__)
    if len(listed) > 2 or sum(counts.values()) > most_hands:
        return None
    if counts[listed[1]] > MAX_HANDS_PER_SEAT:
        return None
    first, second = (
        np.fromiter(map(sum, combinations(*choices[seat])), np.int64) for seat in listed
    )
    rest = unseen & ~(first[:, None] | second)
    rows, columns = np.nonzero((first[:, None] & second | rest & deal.void_cards[last]) == 0)
    deals = np.full((len(rows), SEATS), deal.hands[viewer], np.int64)
    deals[:, listed[0]], deals[:, listed[1]] = first[rows], second[columns]
    deals[:, last] = rest[rows, columns]
    return deals
