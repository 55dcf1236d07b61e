"""The features of one hand. A span is one to three neighbouring cards of it."""

from ctypes import c_int16
from typing import Annotated

import numpy as np

from kartentisch.games.features import FEATURE_CARDINALITY, SCRATCH_INTS, put_feature
from kartentisch.games.krass_kariert.ai.equal_moves import orient
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, DRAW, NO_CARD, STOP, X
from kartentisch.games.krass_kariert.engine.combinations import (
    FIRST_PLAY,
    KIND_STEP,
    MAX_COMBINATION_SIZE,
    NOTHING,
    STOP_KIND,
    STRAIGHT_OF_TWO,
    STRENGTH,
)
from kartentisch.games.krass_kariert.engine.state import MAX_HAND_SIZE, KariertDeal
from kartentisch.jit import (
    MIN_PLUS_WIDTH,
    IntRows,
    Ints,
    kernel,
    local_struct,
    lookup_table,
    lowest_bit,
    min_plus,
    multiply_add,
    struct,
    subroutine,
)

HAND_FEATURES = 30
TOP_PLAYS = 4  # A hand is described by this many of its strongest plays.
MASK_BITS = 20  # A mask of hand indexes has this many bits.
SPANS_OFFSET = 20  # The scratch array holds a hand, and then its spans.
# The rest of it is a cache of features, like a transposition table. An entry has a hand's hash in
# two halves, and then its features, with four bits each.
CACHE_BITS, ENTRY_SIZE, FEATURES_PER_INT = 11, 8, 5
CACHE_OFFSET = SCRATCH_INTS - (ENTRY_SIZE << CACHE_BITS)
HASH_MULTIPLIER, HALF_BITS = 0x278DDE6E5FD29F05, 31
PLAY_COST = 32  # A single card costs 1 more, so one sum counts both the plays and the singles.
MIN_MULTI_CARD_STRENGTH = STRAIGHT_OF_TWO * KIND_STEP

# STRONGEST has each window's best strength. Stop and Draw are counted apart, so they have none.
_first = np.asarray(FIRST_PLAY)
_strongest = np.where(_first[1:] > _first[:-1], np.asarray(STRENGTH)[_first[1:] - 1], NOTHING)
_strongest[[STOP, DRAW]] = NOTHING
STRONGEST = lookup_table(_strongest, np.int8)
# This says for each window of two cards whether it is a combination or the start of one.
MAY_JOIN = lookup_table(_strongest.reshape(CARD_VALUES, -1).any(axis=0), np.int8)
IMPOSSIBLE = 0x3F3F  # Twice this cost still fits in 16 bits.


@struct
class IntervalCosts:
    """The cost of playing the cards from a row's index up to a column's. One more row is spare."""

    rows: Annotated[IntRows, c_int16 * MIN_PLUS_WIDTH * (MAX_HAND_SIZE + 2)]


new_interval_costs = local_struct(IntervalCosts)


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
def plays_with_gaps_closing(hand: Ints, size: int) -> tuple[int, int]:
    """Return the fewest plays that empty the hand, and how many of those are single cards.

    Cards can combine once all between them are played. This is dynamic programming over intervals.
    """
    table = new_interval_costs().rows
    impossible = table[size + 1]
    for end in range(MIN_PLUS_WIDTH):
        impossible[end] = IMPOSSIBLE
    for first in range(size, -1, -1):
        row, inside, partners = table[first], table[first + 1], 0
        min_plus(row, impossible, inside, PLAY_COST + 1)
        row[first] = 0
        for second in range(first + 1, size):
            partners |= int(MAY_JOIN[hand[first] | hand[second] << 4]) << second
        while partners:
            second = lowest_bit(partners)
            partners &= partners - 1
            joined, after = PLAY_COST + inside[second], table[second + 1]
            is_play = strength_of_two(hand[first], hand[second])
            min_plus(row, row, after, joined if is_play else IMPOSSIBLE)
            for third in range(second + 1, size):
                if strength_of_three(hand[first], hand[second], hand[third]):
                    min_plus(row, row, table[third + 1], joined + after[third])
    return table[0][size] // PLAY_COST, table[0][size] % PLAY_COST


@kernel
def list_spans(hand: Ints, size: int, spans: Ints) -> int:
    """List the playable spans from `SPANS_OFFSET` on, and return the index of the list's end.

    Each is packed as `strength << MASK_BITS | mask`, where the mask has a bit for each hand index.
    """
    count = SPANS_OFFSET
    for index in range(size):
        window = 0
        for length in range(min(MAX_COMBINATION_SIZE, size - index)):
            window |= hand[index + length] << 4 * length
            spans[count] = int(STRONGEST[window]) << MASK_BITS | ((2 << length) - 1) << index
            count += STRONGEST[window] > NOTHING
    return count


@kernel
def strongest_span(spans: Ints, count: int, used: int) -> tuple[int, int]:
    """Return the strength and the mask of the best span among the cards not yet used."""
    best = 0
    for index in range(SPANS_OFFSET, count):
        best = max(best, spans[index] * (spans[index] & used == 0))
    return best >> MASK_BITS, best & (1 << MASK_BITS) - 1


@kernel
def near_misses(hand: Ints, size: int, gap: int) -> tuple[int, int]:
    """Find the combinations that would form if `gap` cards between their parts were removed.

    Return the best one's strength, and how many there are.
    """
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
def reserves_of(deal: KariertDeal, seat: int) -> tuple[int, int]:
    """Return the seat's two reserves, with `NO_CARD` for one that was taken."""
    count, reserves = deal.reserve_counts[seat], deal.reserves[seat]
    return reserves[0] * (count > 0), reserves[1] * (count > 1)


@kernel
def copy_hand(deal: KariertDeal, seat: int, scratch: Ints) -> int:
    """Put the seat's hand at the start of the scratch array, oriented, and return its size."""
    for index in range(deal.hand_sizes[seat]):
        scratch[index] = deal.hands[seat][index]
    orient(scratch, deal.hand_sizes[seat])
    return deal.hand_sizes[seat]


@subroutine
def hand_features(
    hand: Ints, size: int, reserves: tuple[int, int], features: Ints, slot: int
) -> int:
    """Describe the hand at the start of a scratch array. A search meets the same hands often."""
    key = multiply_add(1 << 8 | reserves[0] << 4 | reserves[1], HASH_MULTIPLIER, 0)
    for index in range(size):
        key = multiply_add(key ^ key >> HALF_BITS ^ hand[index], HASH_MULTIPLIER, 0)
    high, low = key >> HALF_BITS + 1, key & (1 << HALF_BITS) - 1
    entry = CACHE_OFFSET + (high >> HALF_BITS - CACHE_BITS) * ENTRY_SIZE
    known = hand[entry] == high and hand[entry + 1] == low
    if not known:
        describe_hand(hand, size, reserves, features, slot)
        hand[entry], hand[entry + 1] = high, low
    for word in range(HAND_FEATURES // FEATURES_PER_INT):
        first, packed = slot + word * FEATURES_PER_INT, hand[entry + 2 + word] * known
        for index in range(FEATURES_PER_INT):
            if known:
                features[first + index] = packed >> 4 * index & FEATURE_CARDINALITY - 1
            else:
                packed |= features[first + index] << 4 * index
        hand[entry + 2 + word] = packed
    return slot + HAND_FEATURES


@kernel
def describe_hand(
    hand: Ints, size: int, reserves: tuple[int, int], features: Ints, slot: int
) -> None:
    """Describe the hand's best plays, its single cards, and what it can become."""
    slot = put_feature(features, slot, size)
    slot = put_feature(features, slot, plays_to_empty(hand, size))
    used = combined = 0
    spans_end = list_spans(hand, size, hand)
    for _ in range(TOP_PLAYS):
        strength, cards = strongest_span(hand, spans_end, used)
        slot = put_strength(features, slot, strength)
        used |= cards
        combined |= cards * (strength >= MIN_MULTI_CARD_STRENGTH)
    # The counts of X, Stop and Draw have two bits each. Singles are in none of those combinations.
    special_counts = singles = highest = second_highest = 0
    lowest = second_lowest = FEATURE_CARDINALITY - 1
    for index in range(size):
        card = int(hand[index])
        if card >= X:
            special_counts += 1 << 2 * (card - X)
        elif not combined >> index & 1:
            singles += 1
            lowest, second_lowest = min(lowest, card), min(second_lowest, max(lowest, card))
            highest, second_highest = max(highest, card), max(second_highest, min(highest, card))
    for shift in (0, 2, 4):
        slot = put_feature(features, slot, special_counts >> shift & 3)
    for value in (singles, lowest, highest):
        slot = put_feature(features, slot, value)
    strength, count = near_misses(hand, size, 1)
    slot = put_feature(features, put_strength(features, slot, strength), count)
    strength, count = near_misses(hand, size, 2)
    slot = put_feature(features, put_strength(features, slot, strength), count)
    one, other = best_with(hand, size, reserves[0]), best_with(hand, size, reserves[1])
    slot = put_strength(features, put_strength(features, slot, max(one, other)), min(one, other))
    plays, single_plays = plays_with_gaps_closing(hand, size)
    for value in (plays, single_plays, second_lowest, second_highest):
        slot = put_feature(features, slot, value)
