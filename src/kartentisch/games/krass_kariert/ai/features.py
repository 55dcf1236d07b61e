"""The network's input features. A change to them calls for new weights.

Seats count from the one on turn. A move is described mostly by the hand that it leaves.
"""

import numpy as np

from kartentisch.games.features import SLOT_VALUES, put_feature
from kartentisch.games.krass_kariert.engine.cards import (
    COPIES,
    DRAW,
    HIGHEST_NUMBER,
    NO_CARD,
    STOP,
    X,
)
from kartentisch.games.krass_kariert.engine.combinations import (
    FIRST_PLAY,
    KIND_STEP,
    LENGTH,
    LONGEST,
    NOTHING,
    STOP_KIND,
    STRAIGHT_OF_TWO,
    STRENGTH,
    card_in,
)
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, parts_of
from kartentisch.games.krass_kariert.engine.rules import next_in_trick
from kartentisch.games.krass_kariert.engine.state import MOST_SEATS, RESERVES, KariertDeal
from kartentisch.jit import Ints, kernel, lookup_table

HAND_SLOTS = 24
# These count the features of the table, of a move and of the secrets.
SLOTS = (57, HAND_SLOTS + 4, HAND_SLOTS * MOST_SEATS)
ANSWERS = 4  # A hand is described by this many of its strongest plays.
CARD_BITS = RUNS = 20  # The scratch array holds a hand, and from this index on its runs.
SEVERAL_CARDS = STRAIGHT_OF_TWO * KIND_STEP

# STRONGEST has each window's best strength. Stop and Draw are counted apart, so they have none.
_first = np.asarray(FIRST_PLAY)
_strongest = np.where(_first[1:] > _first[:-1], np.asarray(STRENGTH)[_first[1:] - 1], NOTHING)
_strongest[[STOP, DRAW]] = NOTHING
STRONGEST = lookup_table(_strongest, np.int8)


@kernel
def strength_of_two(first: int, second: int) -> int:
    """Return the best strength of two neighbouring cards."""
    return STRONGEST[first | second << 4]


@kernel
def strength_of_three(first: int, second: int, third: int) -> int:
    """Return the best strength of three neighbouring cards."""
    return STRONGEST[first | second << 4 | third << 8]


@kernel
def put_strength(features: Ints, slot: int, strength: int) -> int:
    """Write a strength into two slots, as its kind and its number."""
    return put_feature(
        features, put_feature(features, slot, strength >> 4), strength & KIND_STEP - 1
    )


@kernel
def plays_to_empty(hand: Ints, size: int) -> int:
    """Return the fewest plays that empty the hand as it lies, by dynamic programming."""
    fewest = one_back = two_back = 0
    for end in range(size):
        best = fewest
        if end >= 1 and strength_of_two(hand[end - 1], hand[end]):
            best = min(best, one_back)
        if end >= 2 and strength_of_three(hand[end - 2], hand[end - 1], hand[end]):
            best = min(best, two_back)
        fewest, one_back, two_back = best + 1, fewest, one_back
    return fewest


@kernel
def list_runs(hand: Ints, size: int, runs: Ints) -> int:
    """List each playable run as its strength above a bit for each card; return the list's end."""
    count = RUNS
    for index in range(size):
        window = 0
        for length in range(min(LONGEST, size - index)):
            window |= hand[index + length] << 4 * length
            runs[count] = int(STRONGEST[window]) << CARD_BITS | ((2 << length) - 1) << index
            count += STRONGEST[window] > NOTHING
    return count


@kernel
def strongest_run(runs: Ints, count: int, used: int) -> tuple[int, int]:
    """Return the strength and the card bits of the best run among the cards not yet used."""
    best = 0
    for index in range(RUNS, count):
        best = max(best, runs[index] * (runs[index] & used == 0))
    return best >> CARD_BITS, best & (1 << CARD_BITS) - 1


@kernel
def near_misses(hand: Ints, size: int, gap: int) -> tuple[int, int]:
    """Return the best strength and the number of the runs that `gap` cards keep apart."""
    best = count = 0
    for left in range(size - gap - 1):
        right = left + gap + 1
        strength = strength_of_two(hand[left], hand[right])
        if left > 0:
            strength = max(strength, strength_of_three(hand[left - 1], hand[left], hand[right]))
        if right + 1 < size:
            strength = max(strength, strength_of_three(hand[left], hand[right], hand[right + 1]))
        best = max(best, strength)
        count += strength > NOTHING
    return best, count


@kernel
def best_with(hand: Ints, size: int, card: int) -> int:
    """Return the best strength that the hand would reach with this reserve card."""
    if card == NO_CARD:
        return NOTHING
    best = STOP_KIND * KIND_STEP if card == STOP else STRONGEST[card]
    for index in range(size):
        best = max(best, strength_of_two(hand[index], card))
        if index:
            best = max(best, strength_of_three(hand[index - 1], hand[index], card))
    return best


@kernel
def describe_hand(
    hand: Ints, size: int, reserves: tuple[int, int], features: Ints, slot: int, runs: Ints
) -> int:
    """Describe a hand's best plays, its loose cards, and what it could become."""
    slot = put_feature(features, slot, size)
    slot = put_feature(features, slot, plays_to_empty(hand, size))
    used = joined = 0
    run_count = list_runs(hand, size, runs)
    for _ in range(ANSWERS):
        strength, cards = strongest_run(runs, run_count, used)
        slot = put_strength(features, slot, strength)
        used |= cards
        joined |= cards * (strength >= SEVERAL_CARDS)
    specials = loose = highest = 0
    lowest = SLOT_VALUES - 1
    for index in range(size):
        if hand[index] >= X:
            specials += 1 << 2 * (hand[index] - X)
        elif not joined >> index & 1:
            loose, lowest, highest = loose + 1, min(lowest, hand[index]), max(highest, hand[index])
    for value in (specials & 3, specials >> 2 & 3, specials >> 4, loose, lowest, highest):
        slot = put_feature(features, slot, value)
    strength, count = near_misses(hand, size, 1)
    slot = put_feature(features, put_strength(features, slot, strength), count)
    slot = put_feature(features, slot, near_misses(hand, size, 2)[0] >> 4)
    one, other = best_with(hand, size, reserves[0]), best_with(hand, size, reserves[1])
    return put_strength(features, put_strength(features, slot, max(one, other)), min(one, other))


@kernel
def reserves_of(deal: KariertDeal, seat: int) -> tuple[int, int]:
    """Return the seat's two reserves, with `NO_CARD` for one that was taken."""
    count, reserves = deal.reserve_counts[seat], deal.reserves[seat]
    return reserves[0] * (count > 0), reserves[1] * (count > 1)


@kernel
def describe_move(deal: KariertDeal, move: int, features: Ints, left: Ints) -> int:
    """Describe the move's strength and the hand that it leaves, which is built in `left`."""
    what, index = parts_of(move)
    hand, size = deal.hands[deal.turn], deal.hand_sizes[deal.turn]
    first, second = reserves_of(deal, deal.turn)
    for before in range(index):
        left[before] = hand[before]
    if what < TAKE_RESERVE:
        change, jokers = -LENGTH[what], 0
        for played in range(LENGTH[what]):
            jokers += card_in(what, played) == X
        slot = put_feature(features, put_strength(features, 0, STRENGTH[what]), jokers)
        slot = put_feature(features, slot, 1 + (STRENGTH[what] >> 4) - (deal.best >> 4))
    else:
        change, card = 1, what - (PLACE if what >= PLACE else TAKE_RESERVE)
        left[index] = card
        if what < PLACE:
            first, second = (second if card == first else first), NO_CARD
        slot = put_feature(features, put_feature(features, 0, STOP_KIND + 1 + (what >= PLACE)), 0)
        slot = put_feature(features, put_feature(features, slot, 0), SLOT_VALUES - 1)
    for after in range(index + (change > 0), size + change):
        left[after] = hand[after - change]
    return describe_hand(left, size + change, (first, second), features, slot, left)


@kernel
def unseen_copies(deal: KariertDeal, card: int) -> int:
    """Return how many copies of the card the seat on turn has not seen."""
    count = COPIES[card] - deal.gone[card]
    for index in range(deal.hand_sizes[deal.turn]):
        count -= deal.hands[deal.turn][index] == card
    for seat in range(deal.seats):
        first, second = reserves_of(deal, seat)
        count -= (first == card) + (second == card)
    return count


@kernel
def describe_table(deal: KariertDeal, features: Ints) -> int:
    """Describe each other seat, the unseen high cards, and the open trick."""
    waiting = holders = 0
    shortest, weakest = SLOT_VALUES, RESERVES + 1
    seat = following = next_in_trick(deal, deal.turn)
    while seat != deal.leader:
        waiting |= 1 << seat
        weakest = min(weakest, deal.reserve_counts[seat])
        seat = next_in_trick(deal, seat)
    slot = still_to_play = 0
    for step in range(1, MOST_SEATS):
        seat, seated = (deal.turn + step) % deal.seats, step < deal.seats
        size, reserves = deal.hand_sizes[seat] * seated, deal.reserves[seat]
        waits, wins = waiting >> seat & 1, deal.best > NOTHING and seat == deal.winner
        if size:
            holders, shortest, still_to_play = (
                holders + 1,
                min(shortest, size),
                still_to_play + waits,
            )
        playing, count = size > 0, deal.reserve_counts[seat]
        slot = put_feature(features, slot, size)
        slot = put_feature(features, slot, playing * (1 + count + 3 * waits + 6 * wins))
        slot = put_feature(features, slot, seated * (1 + (deal.strengths[seat] >> 4)))
        slot = put_strength(features, slot, playing * deal.declined[seat])
        for index in range(RESERVES):
            slot = put_feature(features, slot, playing * (index < count) * reserves[index])
            slot = put_feature(features, slot, playing * (index >= count) * reserves[index])
    for card in (HIGHEST_NUMBER - 1, HIGHEST_NUMBER, X, STOP, DRAW):
        slot = put_feature(features, slot, unseen_copies(deal, card))
    slot = put_strength(features, slot, deal.best)
    slot = put_feature(features, slot, deal.seats)
    slot = put_feature(features, slot, deal.tricks_played)
    slot = put_feature(features, slot, deal.draws)
    slot = put_feature(features, slot, deal.to_place)
    slot = put_feature(features, slot, deal.hand_sizes[deal.turn])
    slot = put_feature(
        features, slot, deal.reserve_counts[deal.turn] + 3 * (deal.turn == deal.leader)
    )
    for value in (holders, shortest, still_to_play, weakest):
        slot = put_feature(features, slot, value)
    slot = put_feature(features, slot, deal.hand_sizes[following] * (waiting > 0))
    slot = put_feature(features, slot, (1 + deal.reserve_counts[following]) * (waiting > 0))
    slot = put_feature(features, slot, (deal.best > NOTHING) * (1 + deal.hand_sizes[deal.winner]))
    return put_feature(features, slot, deal.drawn // 3)


@kernel
def describe_secrets(deal: KariertDeal, features: Ints, scratch: Ints) -> int:
    """Describe every seat's hand."""
    slot = 0
    for step in range(MOST_SEATS):
        seat, seated = (deal.turn + step) % deal.seats, step < deal.seats
        size, (first, second) = deal.hand_sizes[seat] * seated, reserves_of(deal, seat)
        reserves = (first * (size > 0), second * (size > 0))
        slot = describe_hand(deal.hands[seat], size, reserves, features, slot, scratch)
    return slot
