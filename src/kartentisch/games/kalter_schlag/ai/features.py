"""The network's input features. A change to them calls for a new `WEIGHTS_LAYOUT`.

Seats count from the one on turn. The four plain suits are interchangeable, so they are put into a
canonical order that depends only on their cards. The network then learns one case instead of 24.
Likewise a card of a run is known only by its order among the live ones, as `equal_moves` has it.
"""

from kartentisch.games.features import bucket, bucket_table, put_feature
from kartentisch.games.kalter_schlag.ai import standing
from kartentisch.games.kalter_schlag.ai.equal_moves import (
    RUN,
    closed_up,
    live_cards,
    lowest_equal,
    unplayed_cards,
)
from kartentisch.games.kalter_schlag.engine.cards import (
    ALL_POINTS,
    DECK_SIZE,
    PLAIN_RANKS,
    POINTS,
    SUIT,
    SUIT_CARDS,
    SUITS,
    CardSet,
    beats,
)
from kartentisch.games.kalter_schlag.engine.rules import CALL
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.jit import Ints, count_bits, kernel

# These count the features of the state, a move and the hidden cards.
FEATURE_COUNTS = (72 + standing.STATE_FEATURES, 25, 0)
RANKS = len(PLAIN_RANKS)
PLAIN_SUITS = JACK_SUIT = len(SUITS) - 1
UNSEEN, HELD, PLAYED_BY, IN_TRICK_BY = 0, 1, 2, 2 + SEATS

# A difference between two seats' card points matters most when it is small.
POINT_DIFFERENCES = bucket_table((-45, -30, -20, -12, -7, -3, 0, 1, 4, 8, 13, 21, 31, 46, 61))


@kernel
def unseen_cards(deal: SchlagDeal) -> CardSet:
    """Return the cards that the other seats still hold."""
    return unplayed_cards(deal) & ~deal.hands[deal.turn]


@kernel
def ranks_in(cards: CardSet, suit: int) -> int:
    """Return the set's cards of one suit, with a bit for each rank."""
    return (cards & SUIT_CARDS[suit]) >> RANKS * suit


@kernel
def suit_key(deal: SchlagDeal, hand: CardSet, unseen: CardSet, suit: int) -> int:
    """Return the key of the canonical order: the suit led comes first, and then the longest."""
    led, held = deal.trick_size > 0 and SUIT[deal.trick[0]] == suit, ranks_in(hand, suit)
    return led << 24 | count_bits(held) << 20 | held << 12 | ranks_in(unseen, suit) << 4 | suit


@kernel
def place_of(deal: SchlagDeal, hand: CardSet, unseen: CardSet, suit: int) -> int:
    """Return the suit's place in the canonical order. The jacks always come last."""
    if suit == JACK_SUIT:
        return JACK_SUIT
    key, place = suit_key(deal, hand, unseen, suit), 0
    for other in range(PLAIN_SUITS):
        place += suit_key(deal, hand, unseen, other) > key
    return place


@kernel
def voids_in(deal: SchlagDeal, suit: int, seats: int) -> int:
    """Return a bit for each of the next few seats that could not follow the suit."""
    voids = 0
    for step in range(seats):
        voids |= (deal.void_cards[(deal.turn + 1 + step) % SEATS] & SUIT_CARDS[suit] != 0) << step
    return voids


@kernel
def trick_points(deal: SchlagDeal) -> int:
    """Return the card points in the open trick."""
    points = 0
    for index in range(deal.trick_size):
        points += POINTS[deal.trick[index]]
    return points


@kernel
def margin_over_others(deal: SchlagDeal, seat: int, gain: int) -> int:
    """Return the bucket of the seat's points plus `gain`, minus the most that another seat has."""
    most = 0
    for step in range(1, SEATS):
        most = max(most, deal.points[(seat + step) % SEATS])
    return bucket(POINT_DIFFERENCES, deal.points[seat] + gain - most)


@kernel
def whereabouts(deal: SchlagDeal, card: int) -> int:
    """Return where a card is that the seat on turn has seen: held, played, or in the trick."""
    where = HELD
    for step in range(SEATS):
        where += (deal.played[(deal.turn + step) % SEATS] >> card & 1) * (PLAYED_BY - HELD + step)
    for index in range(deal.trick_size):
        where += (deal.trick[index] == card) * (IN_TRICK_BY - PLAYED_BY)
    return where


@kernel
def put_cards(deal: SchlagDeal, suit: int, features: Ints, first: int) -> None:
    """Write where each card of the suit is. A run's dead cards follow its live ones, sorted."""
    unseen, live, run = unseen_cards(deal), live_cards(deal), RUN[RANKS * suit]
    next_live = first
    first_dead = next_dead = first + count_bits(live & run)
    for rank in range(count_bits(SUIT_CARDS[suit])):
        card, slot = RANKS * suit + rank, first + rank
        where = UNSEEN if unseen >> card & 1 else whereabouts(deal, card)
        if (live & run) >> card & 1:
            slot, next_live = next_live, next_live + 1
        elif run >> card & 1:
            slot, next_dead = next_dead, next_dead + 1
            while slot > first_dead and features[slot - 1] > where:
                features[slot] = features[slot - 1]
                slot -= 1
        features[slot] = where


@kernel
def state_features(deal: SchlagDeal, features: Ints, scratch: Ints) -> int:
    """Describe each card, each suit, each seat, the open trick and the standing."""
    live = live_cards(deal)
    hand, unseen = closed_up(deal.hands[deal.turn], live), closed_up(unseen_cards(deal), live)
    for suit in range(PLAIN_SUITS + 1):
        place = place_of(deal, hand, unseen, suit)
        put_cards(deal, suit, features, RANKS * place)
        slot = put_feature(features, DECK_SIZE + 3 * place, count_bits(hand & SUIT_CARDS[suit]))
        slot = put_feature(features, slot, count_bits(unseen & SUIT_CARDS[suit]))
        slot = put_feature(features, slot, voids_in(deal, suit, SEATS - 1))
    taken = 0
    for step in range(SEATS):
        seat = (deal.turn + step) % SEATS
        taken += deal.points[seat]
        slot = put_feature(features, slot, deal.points[seat] // 5)
        slot = put_feature(features, slot, margin_over_others(deal, seat, 0))
        slot = put_feature(features, slot, deal.tricks_taken[seat])
        slot = put_feature(features, slot, deal.called[seat])
        if step:
            difference = deal.points[deal.turn] - deal.points[seat]
            slot = put_feature(features, slot, bucket(POINT_DIFFERENCES, difference))
    winner = (deal.winner + SEATS - deal.turn) % SEATS if deal.trick_size else 0
    slot = put_feature(features, slot, deal.trick_size * SEATS + winner)
    slot = put_feature(features, slot, deal.tricks_played)
    slot = put_feature(features, slot, (trick_points(deal) + 1) // 2)
    slot = put_feature(features, slot, (ALL_POINTS - taken) // 8)
    slot = put_feature(features, slot, 1 + SUIT[deal.best] // PLAIN_SUITS if deal.trick_size else 0)
    return standing.put_standing(deal, features, put_feature(features, slot, deal.calls))


@kernel
def move_features(deal: SchlagDeal, move: int, features: Ints, scratch: Ints) -> int:
    """Describe the card's place in its suit, and what playing it does to the trick."""
    card, live = lowest_equal(deal, move % CALL), live_cards(deal)
    hand, suit = closed_up(deal.hands[deal.turn], live), SUIT[card]
    everything_unseen = closed_up(unseen_cards(deal), live)
    rank = card - RANKS * suit - count_bits(RUN[card] & ~live & (1 << card) - 1)
    held = ranks_in(hand, suit) ^ 1 << rank
    unseen, lower = ranks_in(everything_unseen, suit), (1 << rank) - 1
    leads = deal.trick_size == 0
    wins = leads or beats(card, deal.best)
    follows = leads or suit == SUIT[deal.trick[0]]
    still_to_play = SEATS - 1 - deal.trick_size
    taker, points = deal.turn if wins else deal.winner, trick_points(deal) + POINTS[card]
    strength, margin = rank + RANKS * (suit == JACK_SUIT), margin_over_others(deal, taker, points)
    slot = put_feature(features, 0, strength)
    slot = put_feature(features, slot, move >= CALL)
    slot = put_feature(features, slot, place_of(deal, hand, everything_unseen, suit))
    slot = put_feature(features, slot, still_to_play << 2 | wins << 1 | follows)
    for cards in (held, unseen):
        slot = put_feature(features, slot, count_bits(cards & lower))
        slot = put_feature(features, slot, count_bits(cards & ~lower))
        slot = put_feature(features, slot, cards & 15)
        slot = put_feature(features, slot, cards >> 4)
    slot = put_feature(features, slot, voids_in(deal, suit, still_to_play))
    slot = put_feature(features, slot, (points + 1) // 2 if wins else 0)
    slot = put_feature(features, slot, margin)
    slot = put_feature(features, slot, count_bits(unseen & ~lower) + 1 if wins else 0)
    # The fewer unseen cards lie below the lowest one left in the suit, the safer the suit is.
    slot = put_feature(features, slot, count_bits(unseen & (held & -held) - 1) + 1 if held else 0)
    slot = put_feature(features, slot, (move >= CALL) * (1 + wins + 2 * deal.calls))
    # Under `scores_to_win` points can be wanted, so the features that matter most come again.
    affords = standing.spare_points(deal, deal.turn) >= standing.AFFORDABLE
    needed = affords * standing.scores_needed(deal, deal.turn)
    slot = put_feature(features, slot, (needed > 0) * (1 + strength))
    slot = put_feature(features, slot, (needed > 0) * wins * (1 + margin))
    slot = put_feature(features, slot, (needed > 0) * (2 * min(needed, 7) + wins))
    slot = put_feature(features, slot, (taker + SEATS - deal.turn) % SEATS)
    slot = put_feature(features, slot, (not wins) * standing.room_bucket(deal, taker))
    slot = put_feature(features, slot, (move >= CALL) * standing.room_bucket(deal, deal.turn))
    return put_feature(features, slot, (move >= CALL) * standing.lead_bucket(deal, deal.turn))


@kernel
def hidden_features(deal: SchlagDeal, features: Ints, slot: int, scratch: Ints) -> int:
    """There are none, since this game has no critic."""
    return slot
