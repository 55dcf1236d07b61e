"""The principles of Krass Kariert."""

from collections.abc import Callable, Iterator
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


def plays_in(hand: Hand) -> Iterator[tuple[Combination, range]]:
    """Yield each play that the hand holds as it lies, with its indexes."""
    for start in range(len(hand)):
        for end in range(start + 1, min(start + MAX_COMBINATION_SIZE, len(hand)) + 1):
            if combination := best_combination(hand[start:end]):
                yield combination, range(start, end)


@_remembered
def _best_split(hand: Hand, value: Callable[[Combination], int]) -> int:
    """Cut the hand into plays as it lies, so that their values have the highest sum. Return it."""
    sizes = range(1, min(MAX_COMBINATION_SIZE, len(hand)) + 1)
    firsts = ((best_combination(hand[:size]), hand[size:]) for size in sizes)
    return max((value(play) + _best_split(rest, value) for play, rest in firsts if play), default=0)


def _as_a_play(_: Combination) -> int:
    return -1


def _as_a_combination(play: Combination) -> int:
    return 0 if play.number is None else KINDS.index(play.kind) - KINDS.index("single")


def _as_a_single(play: Combination) -> int:
    return play.number - ABOVE_ALL_NUMBERS if play.number and play.kind == "single" else 0


def _plays(move: KariertMove, kind: str) -> bool:
    return move.combination is not None and move.combination.kind == kind


def _can_play(view: KariertView) -> bool:
    return view.legal_moves[0].action == "play"  # The plays are listed first.


def _dodge_draw(view: KariertView, move: KariertMove) -> int:
    if not view.draws or len(view.hand) > FEW_CARDS or move.action != "play":
        return 0
    return -(_plays(move, "stop") or not (view.waiting or _plays(move, "draw")))


def _close_gaps(view: KariertView, move: KariertMove) -> int:
    return -fewest_plays(view.hand_after(move)) if not (view.trick or view.drawn) else 0


def _count_plays(view: KariertView, move: KariertMove) -> int:
    return -fewest_plays(view.hand_after(move)) if view.trick and _can_play(view) else 0


def _keep_draw(view: KariertView, move: KariertMove) -> int:
    return -(len(view.hand) > FEW_CARDS and _plays(move, "draw"))


def _duel(view: KariertView, move: KariertMove) -> int:
    is_duel = bool(view.waiting) and sum(map(bool, view.hand_sizes)) == 2
    return move.combination.strength if is_duel and move.combination else 0


def _keep_stop(view: KariertView, move: KariertMove) -> int:
    return -_plays(move, "stop")


def _keep_combinations(view: KariertView, move: KariertMove) -> int:
    return _best_split(view.hand_after(move), _as_a_combination) if _can_play(view) else 0


def _make_it_fit(view: KariertView, move: KariertMove) -> int:
    if _can_play(view):
        return 0
    hand = view.hand_after(move)
    made = max(play.strength for play, span in plays_in(hand) if move.position - 1 in span)
    return ABOVE_ALL_STRENGTHS * _best_split(hand, _as_a_play) + made


def _low_singles(view: KariertView, move: KariertMove) -> int:
    return _best_split(view.hand_after(move), _as_a_single) if _can_play(view) else 0


PRINCIPLES = (
    Principle(
        "dodge-draw",
        "Dodge the Draw",
        "With four cards or fewer, do not win a trick that has a Draw in it, or you must pick "
        "up more.",
        _dodge_draw,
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
        "keep-draw",
        "Keep your Draw",
        "While you hold five cards or more, keep your Draw: later it gets you past a play that "
        "you cannot beat.",
        _keep_draw,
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
        "Choose the move that leaves you more or stronger combinations, to answer with later.",
        _keep_combinations,
    ),
    Principle(
        "make-it-fit",
        "Make it fit",
        "Put a new card where your hand, as it then lies, needs the fewest plays, and of those "
        "places where it makes the strongest combination.",
        _make_it_fit,
    ),
    Principle(
        "low-singles",
        "Shed low singles",
        "Leave yourself few single cards, and high ones, since a low single beats almost nothing.",
        _low_singles,
    ),
)
