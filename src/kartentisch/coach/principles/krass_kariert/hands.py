"""How a hand of Krass Kariert falls into plays."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from kartentisch.games.krass_kariert.engine.combinations import MAX_COMBINATION_SIZE
from kartentisch.games.krass_kariert.engine.values import CARDS, Card, Combination, best_combination

Hand = tuple[Card, ...]
_remembered = lru_cache(maxsize=20_000)


@_remembered
def fewest_plays(hand: Hand) -> int:
    """Return how many plays empty the hand, if cards may join once those between them are gone."""
    if not hand:
        return 0
    fewest = fewest_plays(hand[1:])
    for second in range(1, len(hand)):
        if thirds := _completions(hand[0], hand[second]):
            inside = fewest_plays(hand[1:second])
            if best_combination((hand[0], hand[second])):
                fewest = min(fewest, inside + fewest_plays(hand[second + 1 :]))
            for third in range(second + 1, len(hand)):
                if hand[third] in thirds:
                    rest = fewest_plays(hand[second + 1 : third]) + fewest_plays(hand[third + 1 :])
                    fewest = min(fewest, inside + rest)
    return 1 + fewest


@cache
def _completions(first: Card, second: Card) -> frozenset[Card]:
    return frozenset(card for card in CARDS.values() if best_combination((first, second, card)))


def plays_in(hand: Hand) -> Iterator[tuple[Combination, range]]:
    """Yield each play that the hand holds as it lies, with its indexes."""
    for start in range(len(hand)):
        for end in range(start + 1, min(start + MAX_COMBINATION_SIZE, len(hand)) + 1):
            if combination := best_combination(hand[start:end]):
                yield combination, range(start, end)


@_remembered
def best_sum(hand: Hand, value: Callable[[Combination], int]) -> int:
    """Cut the hand into plays as it lies, so that their values have the highest sum. Return it."""
    sizes = range(1, min(MAX_COMBINATION_SIZE, len(hand)) + 1)
    firsts = ((best_combination(hand[:size]), hand[size:]) for size in sizes)
    return max((value(play) + best_sum(rest, value) for play, rest in firsts if play), default=0)


def best_split(hand: Hand, value: Callable[[Combination], int]) -> Iterator[Hand]:
    """Yield the plays whose values `best_sum` adds up."""
    while hand:
        firsts = ((play, span.stop) for play, span in plays_in(hand) if span.start == 0)
        size = max(firsts, key=lambda each: value(each[0]) + best_sum(hand[each[1] :], value))[1]
        yield hand[:size]
        hand = hand[size:]


def shortest_way(hand: Hand) -> list[Hand]:
    """Return as few plays as empty the hand, in an order in which they can be made."""
    for _, span in plays_in(hand):
        rest = hand[: span.start] + hand[span.stop :]
        if fewest_plays(rest) < fewest_plays(hand):
            return [hand[span.start : span.stop], *shortest_way(rest)]
    return []
