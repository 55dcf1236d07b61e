"""What a front end needs to offer a turn without knowing the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kartentisch.games.krass_kariert.engine.combinations import MAX_COMBINATION_SIZE
from kartentisch.games.krass_kariert.engine.values import (
    Card,
    Combination,
    KariertMove,
    best_combination,
)
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.explain import error_code_for


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to play a span of cards; with an X there can be several."""

    move: KariertMove
    cards: tuple[Card, ...]
    combination: Combination


@dataclass(frozen=True, slots=True)
class Span:
    """One to three neighbouring cards.

    It has its legal choices, strongest first, or else an error code.
    """

    position: int
    length: int
    combination: Combination | None
    choices: tuple[Reading, ...]
    refusal: str | None


@dataclass(frozen=True, slots=True)
class Joined:
    """A combination of several cards, and where it lies."""

    position: int
    length: int
    combination: Combination


@dataclass(frozen=True, slots=True)
class Gap:
    """A place for a new card, with the best combinations that the card makes and splits there."""

    move: KariertMove
    joins: Joined | None
    splits: Combination | None


@dataclass(frozen=True, slots=True)
class PickUp:
    """A reserve or the drawn card, with its gaps from left to right."""

    card: Card
    gaps: tuple[Gap, ...]


@dataclass(frozen=True, slots=True)
class Guide:
    """Every span of up to three cards, and every card that can be picked up."""

    runs: tuple[Span, ...]
    pick_ups: tuple[PickUp, ...]


def guide(view: KariertView) -> Guide:
    """Return the guide for the view of the seat on turn."""
    plays: dict[tuple[int, int], list[KariertMove]] = {}
    gaps: dict[Card, list[Gap]] = {}
    for move in view.legal_moves:
        if move.combination:
            plays.setdefault((move.position, len(move.cards)), []).append(move)
        else:
            gaps.setdefault(move.cards[0], []).append(gap_of(move, view))
    runs = [
        _span(position, cards, *plays.get((position, len(cards)), ()))
        for position, cards in (() if view.drawn else _spans(view.hand))
    ]
    return Guide(tuple(runs), tuple(PickUp(card, tuple(each)) for card, each in gaps.items()))


@lru_cache(maxsize=30_000)
def _span(position: int, cards: tuple[Card, ...], *plays: KariertMove) -> Span:
    # Two X with their numbers swapped are the same choice to a player.
    found = {move.combination: move for move in reversed(plays) if move.combination}
    ranked = [Reading(found[each], found[each].cards, each) for each in sorted(found, reverse=True)]
    refusal = None if found else error_code_for(cards)
    return Span(position, len(cards), best_combination(cards), tuple(ranked), refusal)


def gap_of(move: KariertMove, view: KariertView) -> Gap:
    """Return what picking up a card does to its neighbours."""
    joins = best_combination_covering(view.hand_after(move), move.position, move.position)
    splits = best_combination_covering(view.hand, move.position - 1, move.position)
    if splits and joins and joins.combination >= splits.combination:
        splits = None
    return Gap(move, joins, splits.combination if splits else None)


def best_combination_covering(hand: tuple[Card, ...], first: int, last: int) -> Joined | None:
    """Return the strongest combination of several cards that covers these positions."""
    best = None
    for length in range(2, MAX_COMBINATION_SIZE + 1):
        for position in range(max(1, last - length + 1), min(first, len(hand) - length + 1) + 1):
            found = best_combination(hand[position - 1 : position - 1 + length])
            if found and not (best and best.combination.strength >= found.strength):
                best = Joined(position, length, found)
    return best


def _spans(hand: tuple[Card, ...]) -> Iterator[tuple[int, tuple[Card, ...]]]:
    for index in range(len(hand)):
        for end in range(index + 1, min(index + MAX_COMBINATION_SIZE, len(hand)) + 1):
            yield index + 1, hand[index:end]
