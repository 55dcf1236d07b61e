"""The network's input features. A change to them calls for a new `WEIGHTS_LAYOUT`.

Seats count from the one on turn. A move is described by the hand that it leaves, and by the
neighbours of the gap that it opens or closes. A hand and its mirror image have the same features.
"""

from kartentisch.games.features import FEATURE_CARDINALITY, put_feature
from kartentisch.games.krass_kariert.ai.equal_moves import equal_places, hand_after, orient
from kartentisch.games.krass_kariert.ai.hands import (
    HAND_FEATURES,
    copy_hand,
    hand_features,
    put_strength,
    reserves_of,
)
from kartentisch.games.krass_kariert.ai.standing import put_standing
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, COPIES, NO_CARD, X
from kartentisch.games.krass_kariert.engine.combinations import (
    LENGTH,
    NOTHING,
    STOP_KIND,
    STRENGTH,
    card_in,
)
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.rules import next_in_trick
from kartentisch.games.krass_kariert.engine.state import MAX_SEATS, RESERVES, KariertDeal
from kartentisch.jit import Ints, kernel

# These count the features of the state, a move and the hidden cards.
FEATURE_COUNTS = (73 + HAND_FEATURES, 13 + HAND_FEATURES, (MAX_SEATS - 1) * HAND_FEATURES)
# The values of `distance` that are no difference of two numbers.
MAX_DIFFERENCE = 5
WITH_X, NEVER_JOIN, HAND_END = range(MAX_DIFFERENCE + 1, MAX_DIFFERENCE + 4)


@kernel
def distance(one: int, other: int) -> int:
    """Return how far two cards are from being neighbours in a combination."""
    if min(one, other) == NO_CARD:
        return HAND_END
    if max(one, other) >= X:
        return WITH_X if max(one, other) == X else NEVER_JOIN
    return min(abs(one - other), MAX_DIFFERENCE)


@kernel
def card_at(hand: Ints, size: int, index: int) -> int:
    """Return the card at an index, or `NO_CARD` beyond the hand's ends."""
    return hand[index] if 0 <= index < size else NO_CARD


@kernel
def put_neighbours(
    hand: Ints, size: int, left: int, right: int, card: int, features: Ints, slot: int
) -> int:
    """Describe the cards from `left` leftwards and from `right` rightwards, around this card.

    A mirrored hand plays the same, so the side with the closer neighbour comes first.
    """
    near, far = card_at(hand, size, left), card_at(hand, size, right)
    behind_near, behind_far = card_at(hand, size, left - 1), card_at(hand, size, right + 1)
    if (distance(far, card), far) < (distance(near, card), near):
        near, far, behind_near, behind_far = far, near, behind_far, behind_near
    slot = put_feature(features, slot, card)
    slot = put_feature(features, put_feature(features, slot, near), far)
    for neighbour in (near, far, behind_near, behind_far):
        slot = put_feature(features, slot, distance(neighbour, card))
    slot = put_feature(features, slot, distance(near, far))
    return put_feature(features, slot, min(left + 1, size - right))


@kernel
def move_features(deal: KariertDeal, move: int, features: Ints, rest: Ints) -> int:
    """Describe the move's strength and the hand that it leaves, which is built in `rest`."""
    opcode, index = decode_move(move)
    size = hand_after(deal, move, rest)
    change = size - deal.hand_sizes[deal.turn]
    first, second = reserves_of(deal, deal.turn)
    if opcode < TAKE_RESERVE:
        card, jokers = card_in(opcode, 0), 0
        for played in range(LENGTH[opcode]):
            card = min(card, card_in(opcode, played))
            jokers += card_in(opcode, played) == X
        slot = put_feature(features, put_strength(features, 0, STRENGTH[opcode]), jokers)
        slot = put_feature(features, slot, 1 + (STRENGTH[opcode] >> 4) - (deal.best >> 4))
    else:
        card = rest[index]
        if opcode < PLACE:
            first, second = (second if card == first else first), NO_CARD
        slot = put_feature(features, put_feature(features, 0, STOP_KIND + 1 + (opcode >= PLACE)), 0)
        slot = put_feature(features, put_feature(features, slot, 0), FEATURE_CARDINALITY - 1)
    # Of the places that make the same hand, the first in the turned hand stands for all.
    order, (index, last) = orient(rest, size), equal_places(deal, move)
    mirrored = size - (change > 0) - last
    if order > 0 or (order == 0 and mirrored < index):
        index = mirrored
    slot = put_neighbours(rest, size, index - 1, index + (change > 0), card, features, slot)
    return hand_features(rest, size, (first, second), features, slot)


@kernel
def put_unseen_counts(deal: KariertDeal, features: Ints, slot: int) -> int:
    """Write how many copies of each card the seat on turn has not seen."""
    before = slot - 1  # The cards count from 1.
    for card in range(1, CARD_VALUES):
        features[before + card] = COPIES[card] - deal.gone[card]
    for index in range(deal.hand_sizes[deal.turn]):
        features[before + deal.hands[deal.turn][index]] -= 1
    for seat in range(deal.seats):
        for index in range(deal.reserve_counts[seat]):
            features[before + deal.reserves[seat][index]] -= 1
    return before + CARD_VALUES


@kernel
def state_features(deal: KariertDeal, features: Ints, scratch: Ints) -> int:
    """Describe each other seat, the unseen cards, the open trick, the chips and the hand."""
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
        # The order of the reserves means nothing, unless just one of them was taken.
        turned = count != 1 and reserves[0] > reserves[1]
        for index in range(RESERVES):
            slot = put_feature(features, slot, playing * (index < count) * reserves[index ^ turned])
            slot = put_feature(
                features, slot, playing * (index >= count) * reserves[index ^ turned]
            )
    slot = put_unseen_counts(deal, features, slot)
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
    slot = put_standing(deal, features, put_feature(features, slot, deal.pile_index // 3))
    size = copy_hand(deal, deal.turn, scratch)
    return hand_features(scratch, size, reserves_of(deal, deal.turn), features, slot)


@kernel
def hidden_features(deal: KariertDeal, features: Ints, slot: int, scratch: Ints) -> int:
    """Describe the other seats' hands."""
    for step in range(1, MAX_SEATS):
        seat = (deal.turn + step) % deal.seats
        size = copy_hand(deal, seat, scratch) * (step < deal.seats)
        first, second = reserves_of(deal, seat)
        reserves = (first * (size > 0), second * (size > 0))
        slot = hand_features(scratch, size, reserves, features, slot)
    return slot
