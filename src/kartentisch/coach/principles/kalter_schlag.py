"""The principles of Kalter Schlag."""

from kartentisch.coach.principles.principle import Principle
from kartentisch.games.kalter_schlag.engine.cards import JACKS
from kartentisch.games.kalter_schlag.engine.state import TRICKS
from kartentisch.games.kalter_schlag.engine.values import Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView

LOW, RICH = "78", "AT"


def _own_of_suit(view: SchlagView, card: Card) -> list[Card]:
    suit = card.suit
    return [each for each in view.hand if each.suit == suit]


def _is_thrown(view: SchlagView, card: Card) -> bool:
    return bool(view.trick) and card.suit != view.trick[0].card.suit


def _stays_under(view: SchlagView, card: Card) -> bool:
    return view.best is not None and not card.beats(view.best.card)


def _double_low(view: SchlagView, move: SchlagMove) -> int:
    if len(view.hand) < TRICKS:
        return 0
    lead = sum((card.rank in LOW) - (card.rank == JACKS) for card in view.hand)
    return move.doubles == (lead > 0)


def _bare_ace(view: SchlagView, move: SchlagMove) -> int:
    card = move.card
    is_rich_discard = card.rank in RICH and _is_thrown(view, card)
    return is_rich_discard and not any(own.rank in LOW for own in _own_of_suit(view, card))


def _short_suit(view: SchlagView, move: SchlagMove) -> int:
    if not _is_thrown(view, move.card) or move.card.rank == JACKS:
        return 0
    return TRICKS - len(_own_of_suit(view, move.card))


def _stay_under(view: SchlagView, move: SchlagMove) -> int:
    return _stays_under(view, move.card)


def _beatable_lead(view: SchlagView, move: SchlagMove) -> int:
    card, suit = move.card, move.card.suit
    return not view.trick and any(each.suit == suit and each.beats(card) for each in view.unseen)


def _short_lead(view: SchlagView, move: SchlagMove) -> int:
    own = _own_of_suit(view, move.card)
    return 0 if view.trick or any(card.rank in RICH for card in own) else TRICKS - len(own)


def _no_rich_winner(view: SchlagView, move: SchlagMove) -> int:
    return move.card.rank not in RICH or _stays_under(view, move.card)


def _follow_high(view: SchlagView, move: SchlagMove) -> int:
    return move.card.strength if view.trick else 0


PRINCIPLES = (
    Principle(
        "double-low",
        "Double on low cards",
        "Double when you hold more sevens and eights than jacks, and otherwise do not.",
        _double_low,
        about_call=True,
    ),
    Principle(
        "bare-ace",
        "Throw a bare ace or ten",
        "When you cannot follow suit, throw an ace or a ten that has no 7 or 8 of its suit "
        "beside it.",
        _bare_ace,
    ),
    Principle(
        "short-suit",
        "Empty a short suit",
        "When you cannot follow suit, keep your jacks, and throw from as short a suit as you "
        "can, to get free of it.",
        _short_suit,
    ),
    Principle(
        "stay-under",
        "Stay under",
        "Stay under the trick if you can, so that its points go to somebody else.",
        _stay_under,
    ),
    Principle(
        "beatable-lead",
        "Lead what can be beaten",
        "Lead a card that somebody can still beat in its suit, or the trick stays with you.",
        _beatable_lead,
    ),
    Principle(
        "short-lead",
        "Lead your short suit",
        "Lead from as short a suit as you can, to be free of it soon, but not from one in which"
        " you hold an ace or a ten.",
        _short_lead,
    ),
    Principle(
        "no-rich-winner",
        "Do not win with an ace or ten",
        "Lead no ace or ten, and do not go over the trick with one, since its points may stay "
        "with you.",
        _no_rich_winner,
    ),
    Principle(
        "follow-high",
        "High cards first",
        "When you play to somebody's lead, get rid of the higher card, and keep the lower one "
        "for a worse moment.",
        _follow_high,
    ),
)
