"""The principles of Krass Kariert."""

from functools import cache, lru_cache

from kartentisch.coach.principles.principle import Principle
from kartentisch.games.krass_kariert.engine.combinations import MAX_COMBINATION_SIZE
from kartentisch.games.krass_kariert.engine.values import (
    CARDS,
    KINDS,
    Card,
    Combination,
    KariertMove,
    best_combination,
)
from kartentisch.games.krass_kariert.engine.view import KariertView

Hand = tuple[Card, ...]
FEW_CARDS = 4
ABOVE_ALL_NUMBERS, ABOVE_ALL_STRENGTHS = 16, 256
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


@_remembered
def plays_as_they_lie(hand: Hand) -> tuple[tuple[Combination, range], ...]:
    """Split the hand into plays, each with its indexes, by always taking the strongest one left."""
    spans = [
        (combination, range(start, end))
        for start in range(len(hand))
        for end in range(start + 1, min(start + MAX_COMBINATION_SIZE, len(hand)) + 1)
        if (combination := best_combination(hand[start:end]))
    ]
    plays, used = [], set[int]()
    for combination, span in sorted(spans, key=lambda each: each[0], reverse=True):
        if used.isdisjoint(span):
            used.update(span)
            plays.append((combination, span))
    return tuple(plays)


def _plays(move: KariertMove, kind: str) -> bool:
    return move.combination is not None and move.combination.kind == kind


def _can_play(view: KariertView) -> bool:
    return view.legal_moves[0].action == "play"  # The plays are listed first.


def _dodge_draw(view: KariertView, move: KariertMove) -> int:
    if not view.draws or len(view.hand) > FEW_CARDS or move.action != "play":
        return 0
    return -(_plays(move, "stop") or not (view.waiting or _plays(move, "draw")))


def _keep_draw(view: KariertView, move: KariertMove) -> int:
    return -(len(view.hand) > FEW_CARDS and _plays(move, "draw"))


def _close_gaps(view: KariertView, move: KariertMove) -> int:
    return -fewest_plays(view.hand_after(move)) if not (view.trick or view.drawn) else 0


def _count_plays(view: KariertView, move: KariertMove) -> int:
    return -fewest_plays(view.hand_after(move)) if view.trick and _can_play(view) else 0


def _keep_reserves(view: KariertView, move: KariertMove) -> int:
    return -(move.action == "reserve" and _can_play_cheaply(view))


def _can_play_cheaply(view: KariertView) -> bool:
    cheap = ("single", "straight-of-two", "pair")
    return any(move.combination and move.combination.kind in cheap for move in view.legal_moves)


def _duel(view: KariertView, move: KariertMove) -> int:
    is_duel = sum(map(bool, view.hand_sizes)) == 2
    return move.combination.strength if is_duel and move.combination else 0


def _keep_stop(view: KariertView, move: KariertMove) -> int:
    return -_plays(move, "stop")


def _keep_combinations(view: KariertView, move: KariertMove) -> int:
    if not _can_play(view):
        return 0
    held = plays_as_they_lie(view.hand_after(move))
    return sum(KINDS.index(each.kind) - 1 for each, span in held if len(span) > 1)


def _make_it_fit(view: KariertView, move: KariertMove) -> int:
    if _can_play(view):
        return 0
    hand = view.hand_after(move)
    made = next(each for each, span in plays_as_they_lie(hand) if move.position - 1 in span)
    return made.strength - ABOVE_ALL_STRENGTHS * fewest_plays(hand)


def _low_singles(view: KariertView, move: KariertMove) -> int:
    if not _can_play(view):
        return 0
    held = plays_as_they_lie(view.hand_after(move))
    return sum((each.number or 0) - ABOVE_ALL_NUMBERS for each, _ in held if each.kind == "single")


PRINCIPLES = (
    Principle(
        "dodge-draw",
        "Dodge the Draw",
        "With four cards or fewer, do not win a trick that has a Draw in it, or you must pick "
        "up more.",
        _dodge_draw,
    ),
    Principle(
        "keep-draw",
        "Keep your Draw",
        "While you hold five cards or more, keep your Draw: later it gets you past a play that "
        "you cannot beat.",
        _keep_draw,
    ),
    Principle(
        "close-gaps",
        "Close the gaps",
        "Lead so that the rest of your hand needs the fewest plays: cards join once what lies "
        "between them is gone.",
        _close_gaps,
    ),
    Principle(
        "count-plays",
        "Count your plays",
        "Answer so that the rest of your hand needs the fewest plays to empty.",
        _count_plays,
    ),
    Principle(
        "keep-reserves",
        "Keep your reserves",
        "If a single, a straight of two or a pair will do, play rather than take a reserve: "
        "you will need it later.",
        _keep_reserves,
    ),
    Principle(
        "duel",
        "Hit hard in a duel",
        "When only two of you are left, make the stronger play, so that you win the trick and "
        "lead.",
        _duel,
    ),
    Principle(
        "keep-stop",
        "Keep your Stop",
        "Keep your Stop while another move will do, since it wins any trick later.",
        _keep_stop,
    ),
    Principle(
        "keep-combinations",
        "Keep strong combinations",
        "Choose the move that leaves you the stronger combinations, to answer with later.",
        _keep_combinations,
    ),
    Principle(
        "make-it-fit",
        "Make it fit",
        "Put a new card where your hand then needs the fewest plays, and where it makes the "
        "strongest combination.",
        _make_it_fit,
    ),
    Principle(
        "low-singles",
        "Shed low singles",
        "Leave yourself few single cards, and high ones, since a low single beats almost nothing.",
        _low_singles,
    ),
)
