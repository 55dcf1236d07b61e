"""Cards and moves as people write and say them."""

import re
from itertools import groupby

from kartentisch.core.errors import BadInput
from kartentisch.core.text import folded, gap_width, quoted
from kartentisch.games.krass_kariert.engine import combinations
from kartentisch.games.krass_kariert.engine.values import VALUES, Card, best_combination


def spoken(card: str) -> str:
    """Return the card's name in words: `9`, `X`, `Stop` or `Draw`."""
    return {"S": "Stop", "D": "Draw"}.get(card, card)


def pictured(card: Card) -> tuple[str, str]:
    """Return the card's sign and its colour."""
    colours = {"X": "#6b3fa0", "S": "#c0262d", "D": "#1d5290"}
    return spoken(card), colours.get(card.face, "#1c1f24")


_LONG_NAMES = {"STOPP": "S", "STOP": "S", "DRAW": "D", "RESERVE": "R", "=": ""}
_LONG_NAME = re.compile("|".join(_LONG_NAMES))
_LOOSE_JOINT = re.compile(r"(?<!\s)\s++(?=[-@])|(?<=[-@R+])\s++")
_WORD = re.compile(r"[^\s,;]+")


def _tidied(text: str) -> str:
    """Return the text with no space inside a move, and with the other gaps as they are."""
    return _LOOSE_JOINT.sub("", _LONG_NAME.sub(lambda found: _LONG_NAMES[found[0]], folded(text)))


def words(text: str) -> list[str]:
    """Split text into cards or moves, in which `r 3 @ 4` becomes `R3@4` and `stop` becomes `S`."""
    return _WORD.findall(_tidied(text))


def split_moves(text: str) -> list[str]:
    """Split running text into moves, one a word.

    Words that stand closer together than their neighbours, and make a combination, may be meant
    as one play, as in `1, 6 7, 9`. They are refused.
    """
    text = _tidied(text)
    found, gaps = _WORD.findall(text), _WORD.split(text)[1:-1]
    runs = groupby(gaps, lambda gap: (gap_width(gap), gap == ","))
    widths_and_sizes, first = [(width, len([*run])) for (width, _), run in runs], 0
    for index, (width, size) in enumerate(widths_and_sizes):
        beside = (
            widths_and_sizes[max(0, index - 1) : index] + widths_and_sizes[index + 1 : index + 2]
        )
        group = found[first : first + size + 1]
        if beside and min(beside)[0] >= width and _is_combination("-".join(group)):
            choice = f"{'-'.join(group)} for one play, or the same gap between all moves"
            message = f"{quoted(' '.join(group))} at move {first + 1} may be one move or several"
            raise BadInput("ambiguous", f"{message}; write {choice}")
        first += size
    return found


def _is_combination(text: str) -> bool:
    names = re.sub("@[0-9]+$", "", text).split("-")
    if len(names) > combinations.MAX_COMBINATION_SIZE or not all(name in VALUES for name in names):
        return False
    return best_combination(tuple(names)) is not None
