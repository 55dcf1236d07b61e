"""Cards and moves as Python values and as text."""

import re
from dataclasses import dataclass

from kartentisch.core.errors import BadInput
from kartentisch.core.text import counted, folded, gap_width, quoted
from kartentisch.core.values import Move
from kartentisch.games.kalter_schlag.engine import cards
from kartentisch.games.kalter_schlag.engine.rules import CALL, CALL_NAMES

SUIT_WORDS = {"C": "club", "S": "spade", "H": "heart", "D": "diamond", "J": "jack"}
_RANK_WORDS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


class Card(str):
    """A card is its own text, such as `"JC"`, with properties for its part in the game."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        """The rank is one of `7 8 9 T J Q K A`."""
        return self[0]

    @property
    def suit(self) -> str:
        """The suit that the card follows is one of `C S H D`, or `J` for a jack."""
        return cards.SUITS[cards.SUIT[NUMBERS[self]]]

    @property
    def points(self) -> int:
        """The card is worth this many card points."""
        return cards.RANK_POINTS.get(self[0], 0)

    @property
    def strength(self) -> int:
        """The strength runs from 0 for a 7 to 6 for an ace, and from 7 to 10 for the jacks."""
        ranks = cards.PLAIN_RANKS
        if self[0] == cards.JACKS:
            return len(ranks) + cards.PRINTED_SUITS.index(self[1])
        return ranks.index(self[0])

    def beats(self, best: str) -> bool:
        """Return whether this card would beat the one that wins a trick so far."""
        if not isinstance(best, str) or best not in NUMBERS:
            raise BadInput("bad-value", f"{quoted(best)} is not a card, such as 'TH'")
        return bool(cards.beats(NUMBERS[self], NUMBERS[best]))


CARDS = tuple(Card(name) for name in cards.NAMES)
NUMBERS = {name: number for number, name in enumerate(cards.NAMES)}


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class SchlagMove(Move):
    """A move plays a card, and may double."""

    card: Card
    doubles: bool

    def __reduce__(self) -> tuple[object, ...]:
        return move_with_code, (self._code,)


MOVES = (
    *(SchlagMove(str(card), number, card, False) for number, card in enumerate(CARDS)),
    *(SchlagMove(f"{card}!", number + CALL, card, True) for number, card in enumerate(CARDS)),
)
MOVES_BY_TEXT = {str(move): move for move in MOVES}


def move_with_code(code: int) -> SchlagMove:
    """Return the move that has this code in the compiled rules."""
    return MOVES[code]


def spoken(card: Card) -> str:
    """Return the card's name in words, such as `jack of clubs`."""
    return f"{_RANK_WORDS.get(card[0], card[0])} of {SUIT_WORDS[card[1]]}s"


def pictured(card: Card) -> tuple[str, str]:
    """Return the card's sign, such as `10♥`, and its colour."""
    suit = "♦♥♠♣"[cards.PRINTED_SUITS.index(card[1])]
    return card.rank.replace("T", "10") + suit, "#c0262d" if card[1] in "DH" else "#1c1f24"


_SYMBOLS = str.maketrans("♣♧♠♤♥♡♦♢❤", "CCSSHHDDH")
_LOOSE_CARD = re.compile(r"\b(?:([789TJQKA])\s++([CSHD])|([CSHD])\s*+([789TJQKA]))\b")
_CALL = re.compile(rf"!|\b(?:DOUBLE|{'|'.join(CALL_NAMES).upper()})\b!?")
_WORD = re.compile(rf"{_CALL.pattern}|[^\s,;!]+")


def _tidied(text: str) -> str:
    """Return the text with each card in its usual spelling, and with the gaps as they are."""
    text = folded(text.translate(_SYMBOLS)).replace("10", "T")
    return _LOOSE_CARD.sub(lambda found: found.expand(r"\1\4\2\3"), text)


def words(text: str) -> list[str]:
    """Split text into cards and calls, in which `10h`, `♥10` and `10 ♥` all become `TH`."""
    return _WORD.findall(_tidied(text))


def spelled_move(text: str) -> tuple[SchlagMove | None, str]:
    """Return the move that the text spells, if any, and the call beside its card."""
    match sorted(words(text), key=lambda word: word not in NUMBERS):
        case [card] if card in NUMBERS:
            return MOVES_BY_TEXT[card], ""
        case [card, call] if card in NUMBERS and _CALL.fullmatch(call):
            return MOVES_BY_TEXT[f"{card}!"], call.rstrip("!").title()
    return None, ""


def split_moves(text: str) -> list[str]:
    """Split running text into moves. A call follows its card, unless commas set the two apart."""
    moves: list[str] = []
    for part in re.split("[,;]", _tidied(text)):
        found, gaps = _WORD.findall(part), [*map(gap_width, _WORD.split(part))]
        if len(found) == 2 and spelled_move(part)[0]:
            moves.append(" ".join(found))
            continue
        for index, word in enumerate(found):
            if not _CALL.fullmatch(word):
                moves.append(word)
            elif index and (index == len(found) - 1 or gaps[index] <= gaps[index + 1]):
                moves[-1] += f" {word}"
            else:
                call = f"the call {quoted(word.title())} after {counted(len(moves), 'card')}"
                advice = "write it right after its card, as in 9D! or 9D kontra"
                raise BadInput("ambiguous", f"it is not clear who made {call}; {advice}")
    return moves
