"""Reasons for a move in Kalter Schlag."""

from collections.abc import Iterator

from kartentisch.coach.reasons import Reason, relative_seat
from kartentisch.games.kalter_schlag.events import CardPlayed
from kartentisch.games.kalter_schlag.notation import SUIT_WORDS, Card, SchlagMove
from kartentisch.games.kalter_schlag.view import SchlagView

NOTABLE_COST = 15
MANY_POINTS = 10
_GERMAN_SUITS = {"C": "Kreuz", "S": "Pik", "H": "Herz", "D": "Karo", "J": "Trumpf"}


def reasons(view: SchlagView, move: SchlagMove) -> Iterator[Reason]:
    """Yield every reason that is true of this move, the most telling first."""
    card = move.card
    low = sum(each.points == 0 for each in view.hand)
    if move.doubles and 2 * low >= len(view.hand):
        yield Reason(
            "low-hand",
            f"Double with this hand: {low} of your cards are 7s, 8s or 9s.",
            f"Mit diesem Blatt kannst du verdoppeln: {low} deiner Karten sind Luschen.",
            {"count": low},
        )
    if view.best is None:
        yield from _for_leading(view, card)
    elif card.beats(view.best.card):
        yield from _for_beating(view, card, view.best)
    else:
        yield from _for_ducking(view, card, view.best.card)
    last_of_suit = sum(each.suit == card.suit for each in view.hand) == 1
    if last_of_suit and len(view.hand) > 2 and _may_be_led_later(view, card):
        english, german = SUIT_WORDS[card.suit], _GERMAN_SUITS[card.suit]
        yield Reason(
            "empties-suit",
            f"It is your last {english}: if {english}s are led later, you may play any card.",
            f"Danach bist du in {german} frei und kannst abwerfen.",
            {"suit": card.suit},
        )


def _may_be_led_later(view: SchlagView, card: Card) -> bool:
    """Whether another player may still hold the card's suit after this trick."""
    unseen = sum(other.suit == card.suit for other in view.unseen)
    if view.trick and view.trick[0].card.suit != card.suit:
        return unseen > 0
    # If only one card of the suit is unseen, its holder must play it now, unless they have played.
    may_keep_one = any(card.suit not in view.voids[play.seat] for play in view.trick)
    return unseen > (0 if may_keep_one else 1)


def _for_leading(view: SchlagView, card: Card) -> Iterator[Reason]:
    english, german = SUIT_WORDS[card.suit], _GERMAN_SUITS[card.suit]
    unseen = [other for other in view.unseen if other.suit == card.suit]
    higher = sum(other.beats(card) for other in unseen)
    holds_higher = any(own.suit == card.suit and own.beats(card) for own in view.hand)
    if unseen and higher == len(unseen):
        yield Reason(
            "safe-lead",
            f"Every {english} that the others hold is higher, so one of them must take this trick.",
            f"Was die anderen in {german} haben, ist höher: Diesen Stich bekommt einer von ihnen.",
            {"suit": card.suit},
        )
    elif 2 * higher > len(unseen):
        yield Reason(
            "low-lead",
            f"{higher} of the {len(unseen)} {english}s that the others hold are higher.",
            f"Die anderen haben noch {len(unseen)} Karten in {german}, "
            f"und {higher} davon sind höher.",
            {"suit": card.suit, "higher": higher, "count": len(unseen)},
        )
    elif unseen and not higher and not holds_higher:
        yield Reason(
            "top-card",
            f"It is the highest {english} left, so you can never play it under another.",
            f"Das ist jetzt die höchste Karte in {german}: "
            "Mit ihr kommst du in dieser Farbe nicht mehr drunter.",
            {"suit": card.suit},
        )
    voids = [(seat, suit) for seat, suits in enumerate(view.voids) for suit in suits]
    held = {each.suit for each in view.hand}
    avoided = [(seat, suit) for seat, suit in voids if suit in held]
    if avoided and all(suit != card.suit for _, suit in voids):
        seat, suit = avoided[0]
        player = relative_seat(view, seat)
        yield Reason(
            "avoids-void",
            f"{player.en} has no {SUIT_WORDS[suit]}s, and could play any card if you led one.",
            f"{player.de} ist in {_GERMAN_SUITS[suit]} frei und könnte darauf jede Karte legen.",
            {"player": player.code, "suit": suit},
        )


def _for_beating(view: SchlagView, card: Card, best: CardPlayed) -> Iterator[Reason]:
    tricks = sum(view.tricks_taken)
    points = card.points + sum(play.card.points for play in view.trick)
    is_last = len(view.trick) == len(view.standing) - 1
    if is_last and tricks >= 3 and view.tricks_taken[best.seat] == tricks:
        player = relative_seat(view, best.seat)
        yield Reason(
            "stops-all-tricks",
            f"{player.en} has every trick so far. Taking one keeps them from getting all eight.",
            f"{player.de} hat bisher alle Stiche. Mit diesem verhinderst du den Durchmarsch.",
            {"player": player.code},
        )
    if is_last and points <= MANY_POINTS:
        yield Reason(
            "cheap-trick",
            f"It takes the trick while that is cheap, with {points} of the 120 points in it.",
            f"Nimm den Stich, solange er billig ist: Er kostet dich {points} der 120 Augen.",
            {"points": points},
        )
    playable = {move.card for move in view.legal_moves}
    if len(playable) > 1 and all(each.beats(best.card) for each in playable):
        yield Reason(
            "cannot-duck",
            "Every card that you may play beats those in the trick.",
            "Egal, was du spielst: Du kommst nicht drunter.",
        )


def _for_ducking(view: SchlagView, card: Card, best: Card) -> Iterator[Reason]:
    ducks = {move.card for move in view.legal_moves if not move.card.beats(best)}
    if card.points >= MANY_POINTS:
        yield Reason(
            "sheds-points",
            f"It puts {card.points} points on a trick that somebody else takes.",
            f"So wirst du {card.points} Augen los, und den Stich bekommt ein anderer.",
            {"points": card.points},
        )
    elif len(ducks) > 1 and card.strength == max(each.strength for each in ducks):
        yield Reason(
            "highest-duck",
            "Of the cards that you may play without beating those in the trick, none ranks higher.",
            "Mit einer höheren Karte kannst du hier nicht drunterbleiben.",
        )
    else:
        yield Reason("ducks", "It cannot take this trick.", "Damit bekommst du diesen Stich nicht.")
