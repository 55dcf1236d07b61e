"""The network's input features. A change to them calls for new weights.

Seats count from the one on turn. A move is described mostly by the hand that it leaves. A span
is one to three neighbouring cards of a hand.
"""

import numpy as np

from kartentisch.games.features import FEATURE_CARDINALITY, put_feature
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
    MAX_COMBINATION_SIZE,
    NOTHING,
    STOP_KIND,
    STRAIGHT_OF_TWO,
    STRENGTH,
    card_in,
)
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.rules import next_in_trick
from kartentisch.games.krass_kariert.engine.state import MAX_SEATS, RESERVES, KariertDeal
from kartentisch.jit import Ints, kernel, lookup_table

HAND_FEATURES = 24
# These count the features of the state, a move and the hidden cards.
FEATURE_COUNTS = (57, HAND_FEATURES + 4, HAND_FEATURES * MAX_SEATS)
TOP_PLAYS = 4  # A hand is described by this many of its strongest plays.
MASK_BITS = 20  # A mask of hand indexes has this many bits.
SPANS_OFFSET = 20  # The scratch array holds a hand, and from this index on its spans.
MIN_MULTI_CARD_STRENGTH = STRAIGHT_OF_TWO * KIND_STEP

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
def hand_features(
    hand: Ints, size: int, reserves: tuple[int, int], features: Ints, slot: int, spans: Ints
) -> int:
    """Describe a hand's best plays, its loose cards, and what it could become."""
    slot = put_feature(features, slot, size)
    slot = put_feature(features, slot, plays_to_empty(hand, size))
    used = joined = 0
    spans_end = list_spans(hand, size, spans)
    for _ in range(TOP_PLAYS):
        strength, cards = strongest_span(spans, spans_end, used)
        slot = put_strength(features, slot, strength)
        used |= cards
        joined |= cards * (strength >= MIN_MULTI_CARD_STRENGTH)
    specials = loose = highest = 0
    lowest = FEATURE_CARDINALITY - 1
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
def move_features(deal: KariertDeal, move: int, features: Ints, rest: Ints) -> int:
    """Describe the move's strength and the hand that it leaves, which is built in `rest`."""
    opcode, index = decode_move(move)
    hand, size = deal.hands[deal.turn], deal.hand_sizes[deal.turn]
    first, second = reserves_of(deal, deal.turn)
    for before in range(index):
        rest[before] = hand[before]
    if opcode < TAKE_RESERVE:
        change, jokers = -LENGTH[opcode], 0
        for played in range(LENGTH[opcode]):
            jokers += card_in(opcode, played) == X
        slot = put_feature(features, put_strength(features, 0, STRENGTH[opcode]), jokers)
        slot = put_feature(features, slot, 1 + (STRENGTH[opcode] >> 4) - (deal.best >> 4))
    else:
        change, card = 1, opcode - (PLACE if opcode >= PLACE else TAKE_RESERVE)
        rest[index] = card
        if opcode < PLACE:
            first, second = (second if card == first else first), NO_CARD
        slot = put_feature(features, put_feature(features, 0, STOP_KIND + 1 + (opcode >= PLACE)), 0)
        slot = put_feature(features, put_feature(features, slot, 0), FEATURE_CARDINALITY - 1)
    for after in range(index + (change > 0), size + change):
        rest[after] = hand[after - change]
    return hand_features(rest, size + change, (first, second), features, slot, rest)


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
def state_features(deal: KariertDeal, features: Ints) -> int:
    """Describe each other seat, the unseen high cards, and the open trick."""
    waiting = holders = 0
    smallest_hand, fewest_reserves = FEATURE_CARDINALITY, RESERVES + 1
    seat = next_seat = next_in_trick(deal, deal.turn)
    while seat != deal.leader:
        waiting |= 1 << seat
        fewest_reserves = min(fewest_reserves, deal.reserve_counts[seat])
        seat = next_in_trick(deal, seat)
    slot = still_to_play = 0
    for step in range(1, MAX_SEATS):
        seat, seated = (deal.turn + step) % deal.seats, step < deal.seats
        size, reserves = deal.hand_sizes[seat] * seated, deal.reserves[seat]
        waits, wins = waiting >> seat & 1, deal.best > NOTHING and seat == deal.winner
        if size:
            holders, smallest_hand, still_to_play = (
                holders + 1,
                min(smallest_hand, size),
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
    for value in (holders, smallest_hand, still_to_play, fewest_reserves):
        slot = put_feature(features, slot, value)
    slot = put_feature(features, slot, deal.hand_sizes[next_seat] * (waiting > 0))
    slot = put_feature(features, slot, (1 + deal.reserve_counts[next_seat]) * (waiting > 0))
    slot = put_feature(features, slot, (deal.best > NOTHING) * (1 + deal.hand_sizes[deal.winner]))
    return put_feature(features, slot, deal.pile_index // 3)


@kernel
def hidden_features(deal: KariertDeal, features: Ints, scratch: Ints) -> int:
    """Describe every seat's hand."""
    slot = 0
    for step in range(MAX_SEATS):
        seat, seated = (deal.turn + step) % deal.seats, step < deal.seats
        size, (first, second) = deal.hand_sizes[seat] * seated, reserves_of(deal, seat)
        reserves = (first * (size > 0), second * (size > 0))
        slot = hand_features(deal.hands[seat], size, reserves, features, slot, scratch)
    return slot
