"""The principles of Krass Kariert."""

from collections.abc import Iterable

from kartentisch.coach.principles.krass_kariert.hands import (
    Hand,
    best_split,
    best_sum,
    fewest_plays,
    plays_in,
    shortest_way,
)
from kartentisch.coach.principles.principle import Principle
from kartentisch.coach.reasons import Reason
from kartentisch.core.text import counted
from kartentisch.games.krass_kariert.engine.values import KINDS, Combination, KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.notation import spoken

FEW_CARDS = 4
ABOVE_ALL_NUMBERS, ABOVE_ALL_STRENGTHS = 16, 256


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
    return -_plays(move, "draw")


def _duel(view: KariertView, move: KariertMove) -> int:
    is_duel = bool(view.waiting) and sum(map(bool, view.hand_sizes)) == 2
    return move.combination.strength if is_duel and move.combination else 0


def _keep_stop(view: KariertView, move: KariertMove) -> int:
    return -_plays(move, "stop")


def _keep_combinations(view: KariertView, move: KariertMove) -> int:
    return best_sum(view.hand_after(move), _as_a_combination) if _can_play(view) else 0


def _make_it_fit(view: KariertView, move: KariertMove) -> int:
    if _can_play(view):
        return 0
    hand = view.hand_after(move)
    made = max(play.strength for play, span in plays_in(hand) if move.position - 1 in span)
    return ABOVE_ALL_STRENGTHS * best_sum(hand, _as_a_play) + made


def _low_singles(view: KariertView, move: KariertMove) -> int:
    return best_sum(view.hand_after(move), _as_a_single) if _can_play(view) else 0


def _listing(kind: str, sentence: str, plays: Iterable[Hand], **values: int) -> Reason:
    plays = [*plays]
    words = ", ".join("-".join(map(spoken, play)) for play in plays)
    return Reason(kind, sentence.format(words), {"plays": " ".join(map("-".join, plays)), **values})


def _way_out(view: KariertView, best: KariertMove, other: KariertMove) -> Reason:
    way, longer = shortest_way(view.hand_after(best)), fewest_plays(view.hand_after(other))
    sentence = f"You then need {counted(len(way), 'play')} instead of {longer}: {{}}."
    return _listing("way-out", sentence if way else "That empties your hand.", way, longer=longer)


def _combinations_left(view: KariertView, best: KariertMove, _: KariertMove) -> Reason:
    split = best_split(view.hand_after(best), _as_a_combination)
    kept = (play for play in split if len(play) > 1)
    return _listing("combinations-left", "You then have {} to answer with.", kept)


def _singles_left(view: KariertView, best: KariertMove, _: KariertMove) -> Reason:
    split = best_split(view.hand_after(best), _as_a_single)
    singles = [play for play in split if len(play) == 1 and play[0] not in "SD"]
    sentence = "Your single cards are then: {}." if singles else "You then have no single card."
    return _listing("singles-left", sentence, singles)


def _fit(view: KariertView, best: KariertMove, _: KariertMove) -> Reason:
    hand = view.hand_after(best)
    around = (each for each in plays_in(hand) if best.position - 1 in each[1])
    span = max(around, key=lambda each: each[0])[1]
    made = [hand[span.start : span.stop]] if len(span) > 1 else []
    sentence = "There it makes {}." if made else "The other place would break up a combination."
    return _listing("fits", sentence, made)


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
        evidence=_way_out,
    ),
    Principle(
        "count-plays",
        "Count your plays",
        "Answer so that the rest of your hand needs the fewest plays to empty.",
        _count_plays,
        evidence=_way_out,
    ),
    Principle(
        "keep-draw",
        "Keep your Draw",
        "Keep your Draw while another move will do: later it gets you past a play that you "
        "cannot beat.",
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
        evidence=_combinations_left,
    ),
    Principle(
        "make-it-fit",
        "Make it fit",
        "Put a new card where your hand, as it then lies, needs the fewest plays, and of those "
        "places where it makes the strongest combination.",
        _make_it_fit,
        evidence=_fit,
    ),
    Principle(
        "low-singles",
        "Shed low singles",
        "Leave yourself few single cards, and high ones, since a low single beats almost nothing.",
        _low_singles,
        evidence=_singles_left,
    ),
)
