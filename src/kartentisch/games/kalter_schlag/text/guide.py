"""What a front end needs to offer a turn without knowing the rules."""

from dataclasses import dataclass

from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.values import MOVES_BY_TEXT, Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.text.explain import why_not


@dataclass(frozen=True, slots=True)
class CardOption:
    """A card in the hand with its legal moves, or else the code of the rule against it."""

    card: Card
    move: SchlagMove | None
    doubling: SchlagMove | None
    refusal: str | None


@dataclass(frozen=True, slots=True)
class Guide:
    """`verdicts` has an option for each card in the hand. `call` names the next double."""

    verdicts: tuple[CardOption, ...]
    call: str | None


def guide(view: SchlagView) -> Guide:
    """Return the guide for the view of the seat on turn."""
    legal = {(move.card, move.doubles): move for move in view.legal_moves}
    options = []
    for card in view.hand:
        move = legal.get((card, False))
        refusal = None if move else why_not(MOVES_BY_TEXT[card], view).code
        options.append(CardOption(card, move, legal.get((card, True)), refusal))
    may_call = any(move.doubles for move in view.legal_moves)
    return Guide(tuple(options), CALL_NAMES[len(view.calls)] if may_call else None)
