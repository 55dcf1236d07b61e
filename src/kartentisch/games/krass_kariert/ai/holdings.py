"""What the model of beliefs needs: a seat's past moves, its possible hands, and other deals."""

from kartentisch.games.features import put_feature
from kartentisch.games.krass_kariert.ai import hands
from kartentisch.games.krass_kariert.ai.hands import put_strength
from kartentisch.games.krass_kariert.ai.sampling import surely_held
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, NO_CARD
from kartentisch.games.krass_kariert.engine.combinations import (
    KIND_STEP,
    LENGTH,
    NOTHING,
    SINGLE,
    STOP_KIND,
    STRENGTH,
)
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.rules import dealt_pile_size
from kartentisch.games.krass_kariert.engine.state import RESERVES, KariertDeal, as_deal
from kartentisch.games.trajectory import SeatSet, Trajectory
from kartentisch.jit import Buffer, Floats, IntRows, Ints, count_bits, kernel
from kartentisch.jit.rng import Rng, random_below

JUDGED_MOVES = 0  # See `restore_hand`.
# A history starts with the reserves that the hand must still hold. The seat's last moves come at
# `MOVES`, the latest first, each as its strength and the strength that it had to beat.
MOVES, MOVES_TOLD, MOVE_SIZE = 14, 5, 4
HISTORY_FEATURES = MOVES + MOVES_TOLD * MOVE_SIZE
MOVES_COMPARED = 3
HOLDING_FEATURES = hands.HAND_FEATURES + CARD_VALUES - 1 + 3 * RESERVES + 2 * MOVES_COMPARED + 1
TOOK_RESERVE = STOP_KIND + 1  # This stands for the kind of a move that is no play.
COUNT_BITS = 3  # A trajectory's `known_cards` count the copies of each card in this many bits.


@kernel
def history_features(
    trajectory: Trajectory, past: Buffer, deal: KariertDeal, seat: int, features: Ints
) -> None:
    """Describe the seat's reserves, how many cards it has played and drawn, and its last moves."""
    reserves, left = deal.reserves[seat], deal.reserve_counts[seat]
    for index in range(left, RESERVES):
        twin = index > left and reserves[index] == reserves[left]
        if surely_held(trajectory, seat, reserves[index], trajectory.length) > twin:
            features[index] = reserves[index]
    slot, singles, combinations, drawn = MOVES, 0, 0, 0
    for step in range(trajectory.length - 1, -1, -1):
        if trajectory.movers[step] != seat:
            continue
        opcode = decode_move(trajectory.moves[step])[0]
        if opcode >= PLACE:  # Which card it was is secret.
            drawn += 1
            continue
        strength = TOOK_RESERVE * KIND_STEP + opcode - TAKE_RESERVE
        if opcode < TAKE_RESERVE:
            strength = STRENGTH[opcode]
            singles += LENGTH[opcode] == 1
            combinations += LENGTH[opcode] > 1
        if slot < HISTORY_FEATURES:
            slot = put_strength(features, slot, strength)
            slot = put_strength(features, slot, as_deal(past[step]).best)
    slot = put_strength(features, RESERVES, deal.declined[seat])
    slot = put_feature(features, put_feature(features, slot, reserves[0]), reserves[1])
    for count in (singles, combinations, drawn):
        slot = put_feature(features, slot, count)
    for value in (left, deal.hand_sizes[seat], deal.seats, deal.tricks_played):
        slot = put_feature(features, slot, value)
    put_feature(features, slot, deal.to_place * (deal.turn == seat))


@kernel
def restore_hand(before: KariertDeal, deal: KariertDeal) -> bool:
    """An earlier hand cannot be restored, since nobody else sees where the played cards lay."""
    return False


@kernel
def holding_features(
    trajectory: Trajectory,
    past: Buffer,
    deal: KariertDeal,
    seat: int,
    history: Ints,
    features: Ints,
    scratch: Ints,
) -> None:
    """Describe the hand, what its known reserves have joined, and what it could have played."""
    size = hands.copy_hand(deal, seat, scratch)
    slot = hands.hand_features(scratch, size, hands.reserves_of(deal, seat), features, 0)
    for index in range(size):
        features[slot + scratch[index] - 1] += 1
    slot += CARD_VALUES - 1
    spans_end = hands.list_spans(scratch, size, scratch)
    for reserve in range(RESERVES):
        slot = put_reserve(scratch, size, spans_end, history[reserve], features, slot)
    strongest = hands.strongest_span(scratch, spans_end, 0)[0]
    declined = deal.declined[seat]
    margin = 8 + 2 * ((strongest >> 4) - (declined >> 4)) + (strongest > declined)
    slot = put_feature(features, slot, (declined > NOTHING) * margin)
    for first in range(MOVES, MOVES + MOVES_COMPARED * MOVE_SIZE, MOVE_SIZE):
        played = history[first] * KIND_STEP + history[first + 1]
        to_beat = history[first + 2] * KIND_STEP + history[first + 3]
        slot = put_alternatives(scratch, spans_end, played, to_beat, features, slot)


@kernel
def put_reserve(hand: Ints, size: int, spans_end: int, card: int, features: Ints, slot: int) -> int:
    """Describe the best span that holds this card, and whether the card lies at an end."""
    places = best = 0
    for index in range(size):
        places |= (hand[index] == card) << index
    for index in range(hands.SPANS_OFFSET, spans_end):
        best = max(best, (hand[index] >> hands.MASK_BITS) * (hand[index] & places != 0))
    at_end = size > 0 and (hand[0] == card or hand[size - 1] == card)
    return put_feature(features, put_strength(features, slot, best), (card != NO_CARD) + at_end)


@kernel
def put_alternatives(
    spans: Ints, spans_end: int, played: int, to_beat: int, features: Ints, slot: int
) -> int:
    """Count the hand's lone cards and combinations that would have beaten more cheaply."""
    combined = cheaper_singles = cheaper_combinations = 0
    for index in range(hands.SPANS_OFFSET, spans_end):
        strength, cards = spans[index] >> hands.MASK_BITS, spans[index] & (1 << hands.MASK_BITS) - 1
        if strength >> 4 > SINGLE:
            combined |= cards
            cheaper_combinations += to_beat < strength < played
        elif to_beat < strength < played:
            cheaper_singles |= cards
    slot = put_feature(features, slot, count_bits(cheaper_singles & ~combined))
    return put_feature(features, slot, cheaper_combinations)


@kernel
def random_place(deal: KariertDeal, viewer: int, pile: int, rng: Rng) -> tuple[int, int]:
    """Pick a card of the other hands or of `pile` more. Return its seat, or `seats`, and index."""
    places = pile
    for seat in range(deal.seats):
        places += deal.hand_sizes[seat] * (seat != viewer)
    index = random_below(rng, places)
    for seat in range(deal.seats):
        size = deal.hand_sizes[seat] * (seat != viewer)
        if index < size:
            return seat, index
        index -= size
    return deal.seats + 0, index


@kernel
def must_stay(
    deal: KariertDeal, trajectory: Trajectory, seat: int, index: int, history: Ints, rng: Rng
) -> bool:
    """Return whether the seat is known to hold this card. Any of its copies may be that one."""
    card, copies = deal.hands[seat][index], 0
    for other in range(deal.hand_sizes[seat]):
        copies += deal.hands[seat][other] == card
    reserves = (history[0] == card) + (history[1] == card)
    stated = trajectory.known_cards[seat] >> COUNT_BITS * card & (1 << COUNT_BITS) - 1
    return random_below(rng, copies) < max(reserves, stated)


@kernel
def swap_cards(deal: KariertDeal, trajectory: Trajectory, histories: IntRows, rng: Rng) -> SeatSet:
    """Swap a card of another seat's hand with any unseen card, of a hand or of the pile."""
    top = deal.pile_index + trajectory.pending_draws
    seat, index = random_place(deal, trajectory.viewer, 0, rng)
    other, other_index = random_place(
        deal, trajectory.viewer, dealt_pile_size(deal.seats) - top, rng
    )
    if seat == deal.seats:  # Nobody else holds a card.
        return 0
    if trajectory.known_hands & (1 << seat | 1 << other):
        return 0
    if other == deal.seats and trajectory.known_pile >> top + other_index & 1:
        return 0
    if seat != other and must_stay(deal, trajectory, seat, index, histories[seat], rng):
        return 0
    hand = deal.hands[seat]
    if other == deal.seats:
        hand[index], deal.pile[top + other_index] = deal.pile[top + other_index], hand[index]
        return 1 << seat
    if seat != other and must_stay(deal, trajectory, other, other_index, histories[other], rng):
        return 0
    hand[index], deal.hands[other][other_index] = deal.hands[other][other_index], hand[index]
    return 1 << seat | 1 << other


@kernel
def count_hand(deal: KariertDeal, seat: int, counts: Floats) -> None:
    """Add 1 to a card's count for each copy that the seat holds."""
    for index in range(deal.hand_sizes[seat]):
        counts[deal.hands[seat][index]] += 1


def unseen_cards(deal: KariertDeal, trajectory: Trajectory) -> set[int]:
    """Return the cards of which the pile or another hand has a copy."""
    cards = set(deal.pile[deal.pile_index + trajectory.pending_draws : dealt_pile_size(deal.seats)])
    for seat in range(deal.seats):
        cards.update(deal.hands[seat][: deal.hand_sizes[seat] * (seat != trajectory.viewer)])
    return cards


def possible_deals(deal: KariertDeal, viewer: int, most_hands: int) -> None:
    """The order of the hands and of the pile matters, so there are always too many to list."""
