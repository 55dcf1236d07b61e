"""How a sentence is read, and the position against which it is checked."""

import re
from functools import cache, cached_property

# Each kind has an English pattern, a German pattern and a function that yields its claims.
KINDS = {}


def words(*meanings):
    """Each entry is a meaning followed by the phrases that say it."""
    return {phrase: meaning for meaning, *phrases in meanings for phrase in phrases}


NUMBERS = {str(number): number for number in range(121)}
SUITS = words(
    ("C", "club", "Kreuz"),
    ("S", "spade", "Pik"),
    ("H", "heart", "Herz"),
    ("D", "diamond", "Karo"),
    ("J", "jack", "Trumpf"),
)
# A player is a number of steps to the left.
PLAYERS = words(
    (1, "Your left neighbour", "Dein linker Nachbar"),
    (-1, "Your right neighbour", "Dein rechter Nachbar"),
    (2, "The second player to your left", "Der Zweite links von dir"),
    (-2, "The second player to your right", "Der Zweite rechts von dir"),
    ("opposite", "The player opposite", "Dein Gegenüber"),
)
COMBINATIONS = {
    phrase.format(number): (kind, number)
    for number in range(1, 13)
    for phrase, kind in words(
        ("pair", "a pair of {}s", "ein {}er-Paar"),
        ("triple", "a triple of {}s", "einen {}er-Drilling"),
        ("straight-of-two", "a straight of two up to {}", "eine Zweierstraße bis {}"),
        ("straight-of-three", "a straight of three up to {}", "eine Dreierstraße bis {}"),
    ).items()
}
SLOTS = {
    "number": NUMBERS,
    "total": NUMBERS,
    "suit": SUITS,
    "player": PLAYERS,
    "combination": COMBINATIONS,
}


def says(game, kind, en, de):
    """Register the claims of a kind. A slot such as {suit} becomes an argument."""

    def register(claims):
        KINDS[game, kind] = (en, de, claims)
        return claims

    return register


@cache
def read(template, sentence):
    """What the sentence puts into the slots, or None if it does not fit the template."""
    pattern, seen = "", set()
    for index, part in enumerate(re.split(r"[{}]", template)):
        if index % 2 == 0:
            pattern += re.escape(part)
        elif part in seen:
            pattern += f"(?P={part})"
        else:
            seen.add(part)
            pattern += f"(?P<{part}>{'|'.join(SLOTS[part])})"
    found = re.fullmatch(pattern, sentence)
    return found and {slot: SLOTS[slot][text] for slot, text in found.groupdict().items()}


def faults(position, move, reason):
    """Every claim of the two sentences that does not hold."""
    if (position.view.game, reason.kind) not in KINDS:
        return ["the kind is known"]
    en, de, claims = KINDS[position.view.game, reason.kind]
    english, german = read(en, reason.en), read(de, reason.de)
    if english is None or german is None:
        return ["both sentences can be read"]
    if english != german:
        return ["both languages name the same things"]
    return [claim for claim, holds in claims(position, move, **english) if not holds]


class Position:
    """A match before a move, with every hand open."""

    def __init__(self, match, view):
        self.match, self.view = match, view
        self.seat, self.seats = view.seat, len(view.hand_sizes)

    @cached_property
    def hands(self):
        return [self.match.view(seat).hand for seat in range(self.seats)]

    def named(self, player):
        """The seat that is meant, or None if nobody sits there."""
        if player == "opposite":
            return (self.seat + 2) % 4 if self.seats == 4 else None
        return (self.seat + player) % self.seats

    def outcome(self, move):
        """The events that the move causes at once, by their type."""
        match = self.match.copy()
        since = len(match.events(None))
        match.play(move)
        return {event.type: event for event in match.events(None, since)}

    def __str__(self):
        trick = " ".join(
            f"{event.seat}:{'-'.join(event.cards) if hasattr(event, 'cards') else event.card}"
            for event in self.view.trick
            if event.type != "reserve-taken"
        )
        hands = " | ".join(" ".join(hand) for hand in self.hands)
        reserves = getattr(self.view, "reserves", None)
        more = f", reserves {reserves}" if reserves else ""
        return f"seat {self.seat}, hands [{hands}], trick [{trick}]{more}"
