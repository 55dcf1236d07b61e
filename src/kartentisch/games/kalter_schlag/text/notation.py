"""Cards and moves as people write and say them."""

import re

from kartentisch.core.errors import BadInput
from kartentisch.core.text import counted, folded, gap_width, quoted
from kartentisch.games.kalter_schlag.engine import cards
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.values import MOVES_BY_TEXT, NUMBERS, Card, SchlagMove

SUIT_WORDS = {"C": "club", "S": "spade", "H": "heart", "D": "diamond", "J": "jack"}
_RANK_WORDS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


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
