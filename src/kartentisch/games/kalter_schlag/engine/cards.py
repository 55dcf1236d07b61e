"""S1 to S3: the 32 cards, their ranks and their points.

Cards are numbered suit by suit, each from low to high, with the jacks last. A set of cards is
an integer with one bit a card.
"""

from kartentisch.jit import Ints, kernel, lookup_table, lowest_bit

CardSet = int

PRINTED_SUITS = "DHSC"
PLAIN_RANKS = "789QKTA"
JACKS = "J"
SUITS = PRINTED_SUITS + JACKS
RANK_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}

NAMES = [rank + suit for suit in PRINTED_SUITS for rank in PLAIN_RANKS]
NAMES += [JACKS + suit for suit in PRINTED_SUITS]
DECK_SIZE = len(NAMES)
ALL_CARDS: CardSet = (1 << DECK_SIZE) - 1
LOWEST_JACK = NAMES.index("JD")

SUIT = lookup_table(
    [SUITS.index(JACKS if rank == JACKS else suit) for rank, suit in map(tuple, NAMES)]
)
SUIT_CARDS = lookup_table(
    [
        sum(1 << card for card in range(DECK_SIZE) if SUIT[card] == suit)
        for suit in range(len(SUITS))
    ]
)
SUIT_MATES = lookup_table([SUIT_CARDS[SUIT[card]] for card in range(DECK_SIZE)])
POINTS = lookup_table([RANK_POINTS.get(name[0], 0) for name in NAMES])
ALL_POINTS = int(sum(POINTS[:]))


@kernel
def list_cards(cards: CardSet, listed: Ints) -> int:
    """Write the set's cards in rising order, and return how many there are."""
    count = 0
    while cards:
        listed[count] = lowest_bit(cards)
        cards &= cards - 1
        count += 1
    return count


@kernel
def beats(card: int, best: int) -> bool:
    """S6: a jack beats all cards below it; any other card beats only lower ones of its own suit."""
    return card > best and (card >= LOWEST_JACK or SUIT[card] == SUIT[best])
