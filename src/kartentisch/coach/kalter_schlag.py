"""Reasons for a move in Kalter Schlag, the most telling first."""

from collections.abc import Iterator

from kartentisch.coach.words import Reason, neighbour
from kartentisch.core.text import counted
from kartentisch.games.kalter_schlag.notation import SUIT_WORDS, Card, SchlagMove
from kartentisch.games.kalter_schlag.view import SchlagView

NOTABLE_COST = 15
MANY_POINTS = 10
_GERMAN_SUITS = {"C": "Kreuz", "S": "Pik", "H": "Herz", "D": "Karo", "J": "Trumpf"}


def in_words(cost: float, penalty: float) -> str:
    """A move's value, for the terminal."""
    side = "behind" if cost > 0 else "ahead of"
    return f"{counted(round(abs(cost)), 'point')} {side} the other players"


def regret_in_words(regret: float) -> str:
    """What a mistake cost, for the terminal."""
    return f"{regret:.0f} points"


def memory(view: SchlagView) -> list[str]:
    """The memory aid, for the terminal."""
    lines = [
        f"{word}s out: {' '.join(card for card in view.unseen if card.suit == suit) or 'none'}"
        for suit, word in SUIT_WORDS.items()
    ]
    return lines + [
        f"{neighbour(view, seat)[0]} has no {SUIT_WORDS[suit]}s."
        for seat, suits in enumerate(view.voids)
        for suit in suits
        if seat != view.seat
    ]


def reasons(view: SchlagView, move: SchlagMove) -> Iterator[Reason]:
    """All that hold."""
    card = move.card
    low = sum(each.points == 0 for each in view.hand)
    if move.doubles and 2 * low >= len(view.hand):
        yield Reason(
            "low-hand",
            f"{low} of your cards are 7s, 8s or 9s, so somebody else is likelier to score: double.",
            f"{low} deiner Karten sind Luschen, also trifft es eher die anderen: verdopple.",
            (low,),
        )
    if view.best is None:
        yield from _for_leading(view, card)
    elif card.beats(view.best.card):
        yield from _for_beating(view, card, view.best.seat)
    else:
        yield from _for_ducking(view, card, view.best.card)
    last_of_suit = sum(each.suit == card.suit for each in view.hand) == 1
    if last_of_suit and len(view.hand) > 2 and any(c.suit == card.suit for c in view.unseen):
        yield Reason(
            "empties-suit",
            f"It is your last {SUIT_WORDS[card.suit]}: on the next one you can shed anything.",
            f"Danach bist du in {_GERMAN_SUITS[card.suit]} frei und kannst abwerfen.",
        )


def _for_leading(view: SchlagView, card: Card) -> Iterator[Reason]:
    word, german = SUIT_WORDS[card.suit], _GERMAN_SUITS[card.suit]
    out = [other for other in view.unseen if other.suit == card.suit]
    higher = sum(other.beats(card) for other in out)
    if out and higher == len(out):
        yield Reason(
            "safe-lead",
            f"Every {word} still out is higher, so somebody else must take this trick.",
            f"Was in {german} noch draußen ist, ist höher: Diesen Stich bekommt ein anderer.",
        )
    elif 2 * higher > len(out):
        yield Reason(
            "low-lead",
            f"{higher} of the {len(out)} {word}s still out are higher.",
            f"In {german} sind noch {len(out)} Karten draußen, und {higher} davon sind höher.",
            (higher, len(out)),
        )
    elif out and not higher:
        yield Reason(
            "top-card",
            f"It is the highest {word} left, so it gets no easier to lose later.",
            f"Sie ist die höchste übrige in {german}, und später wirst du sie nicht leichter los.",
        )
    voids = [(seat, suit) for seat, suits in enumerate(view.voids) for suit in suits]
    held = {each.suit for each in view.hand}
    avoided = [(seat, suit) for seat, suit in voids if suit in held]
    if avoided and all(suit != card.suit for _, suit in voids):
        seat, suit = avoided[0]
        who, wer = neighbour(view, seat)
        yield Reason(
            "avoids-void",
            f"{who} has no {SUIT_WORDS[suit]}s, and could shed points on them.",
            f"{wer} ist in {_GERMAN_SUITS[suit]} frei und könnte dort Augen abwerfen.",
            (seat, suit),
        )


def _for_beating(view: SchlagView, card: Card, winning: int) -> Iterator[Reason]:
    tricks = sum(view.tricks_taken)
    points = card.points + sum(play.card.points for play in view.trick)
    is_last = len(view.trick) == len(view.standing) - 1
    if is_last and tricks >= 3 and view.tricks_taken[winning] == tricks:
        who, wer = neighbour(view, winning)
        yield Reason(
            "stops-all-tricks",
            f"{who} has every trick so far. Taking one keeps them from getting all eight.",
            f"{wer} hat bisher alle Stiche. Mit diesem verhinderst du den Durchmarsch.",
            (winning,),
        )
    if is_last and points <= MANY_POINTS:
        yield Reason(
            "cheap-trick",
            f"It takes the trick while that is cheap, with {points} of the 120 points in it.",
            f"Sie nimmt den Stich, solange er billig ist: Er bringt {points} der 120 Augen.",
            (points,),
        )
    assert view.best is not None
    options = {move.card for move in view.legal_moves}
    if len(options) > 1 and all(each.beats(view.best.card) for each in options):
        yield Reason(
            "cannot-duck",
            "Every card that you may play is higher than those in the trick.",
            "Jede Karte, die du spielen darfst, ist höher als die im Stich.",
        )


def _for_ducking(view: SchlagView, card: Card, best: Card) -> Iterator[Reason]:
    ducks = {move.card for move in view.legal_moves if not move.card.beats(best)}
    if card.points >= MANY_POINTS:
        yield Reason(
            "sheds-points",
            f"It puts {card.points} points on a trick that somebody else takes.",
            f"Sie legt {card.points} Augen auf einen Stich, den ein anderer bekommt.",
            (card.points,),
        )
    elif len(ducks) > 1 and card.strength == max(each.strength for each in ducks):
        yield Reason(
            "highest-duck",
            "It is the highest card that you can lose here without taking the trick.",
            "Sie ist die höchste Karte, die du hier loswirst, ohne den Stich zu bekommen.",
        )
    else:
        yield Reason("ducks", "It cannot take this trick.", "Damit bekommst du diesen Stich nicht.")
