"""Rules of thumb for Kalter Schlag: duck, shed points, and double on a safe hand.

It uses only the documented `View`, so this is also an example of how to write a bot.
"""

from collections.abc import Sequence

from kartentisch.games.kalter_schlag.engine.values import Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView

DEFAULT_EFFORT, SHARE_BY_HABIT = 1024, 0.6
SAFE_HAND = 1.5  # A hand that should win fewer tricks than this is worth a call.


def choose(view: SchlagView) -> SchlagMove:
    """Return a move for the seat on turn."""
    card = _card_to_play(view, [move.card for move in view.legal_moves if not move.doubles])
    moves = {move.doubles: move for move in view.legal_moves if move.card == card}
    return moves[True in moves and _is_safe(view, card)]


def _card_to_play(view: SchlagView, cards: Sequence[Card]) -> Card:
    if view.best is None:
        return min(cards, key=lambda card: (_lead_risk(view, card), card.points))
    best = view.best.card
    if ducking := [card for card in cards if not card.beats(best)]:
        return max(ducking, key=lambda card: (_discard_value(view, card), card.strength))
    if len(view.trick) == len(view.standing) - 1:
        # The trick is ours anyway: avoid an ace or ten, and otherwise shed the highest card.
        return min(cards, key=lambda card: (card.points >= 10, -card.strength))
    return min(cards, key=lambda card: card.strength)


def _chance_to_win(view: SchlagView, card: Card) -> float:
    """Estimate the chance as the share of the suit's unseen cards that the card beats."""
    mates = [other for other in view.unseen if other.suit == card.suit]
    return sum(card.beats(other) for other in mates) / len(mates) if mates else 1.0


def _lead_risk(view: SchlagView, card: Card) -> float:
    """Return how risky it is to lead the card: high cards win, and void seats add points."""
    shedders = sum(card.suit in suits for suits in view.voids)
    return _chance_to_win(view, card) * (1 + shedders) + card.points / 20


def _discard_value(view: SchlagView, card: Card) -> float:
    """Return how good it is to be rid of the card, for its points and the tricks it would win."""
    return card.points + 10 * _chance_to_win(view, card)


def _is_safe(view: SchlagView, playing: Card) -> bool:
    if view.best is not None and playing.beats(view.best.card):
        return False
    tricks = 0.0
    for card in view.hand:
        guards = sum(other.suit == card.suit and card.beats(other) for other in view.hand)
        tricks += _chance_to_win(view, card) / (1 + guards)
    return tricks < SAFE_HAND
