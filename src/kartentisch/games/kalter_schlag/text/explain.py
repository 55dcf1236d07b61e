"""Reading a typed move, and explaining why it is illegal if it is."""

from kartentisch.core.errors import IllegalMove
from kartentisch.core.text import quoted
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.values import SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.text.notation import SUIT_WORDS, spelled_move, spoken


def read_move(text: str, view: SchlagView) -> SchlagMove:
    """Return the legal move that the text means, or raise `IllegalMove` with the reason."""
    move, call = spelled_move(text)
    if move is None:
        example = view.legal_moves[0]
        raise IllegalMove(
            "unreadable", f"{quoted(text)} is not a card; give a rank and a suit, like {example}"
        )
    if move not in view.legal_moves:
        raise why_not(move, view)
    # Players say Kontra for any call, but a later name also states how many calls went before.
    if call in CALL_NAMES[1:] and call != (due := CALL_NAMES[len(view.calls)]):
        raise IllegalMove("wrong-call", f"the next call is {due}, not {call}")
    return move


def why_not(move: SchlagMove, view: SchlagView) -> IllegalMove:
    """Return the error that explains why a move is not among the legal ones."""
    if move.card not in view.hand:
        return IllegalMove("not-in-hand", f"you do not hold the {spoken(move.card)}")
    if any(legal.card == move.card for legal in view.legal_moves):
        return IllegalMove("too-late-to-call", "you may double only in the first trick")
    suit_led = view.trick[0].card.suit
    reason = f"a {SUIT_WORDS[suit_led]} was led, and you hold one"
    if move.card[1] == suit_led:
        reason += f"; the {spoken(move.card)} counts as a jack, not as a {SUIT_WORDS[suit_led]}"
    return IllegalMove("must-follow-suit", reason)
