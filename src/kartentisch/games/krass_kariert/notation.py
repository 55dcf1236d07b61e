"""Cards, combinations and moves as Python values and as text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from kartentisch.core.text import plain
from kartentisch.core.values import Move
from kartentisch.games.krass_kariert.engine import cards, combinations
from kartentisch.games.krass_kariert.engine.combinations import KIND_STEP, PLAYS, Play
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move

Action = Literal["play", "reserve", "place"]
KINDS = ("draw", "single", "straight-of-two", "pair", "straight-of-three", "triple", "stop")
_PREFIXES = {"play": "", "reserve": "R", "place": "+"}


class Card(str):
    """A card is its own text: `"1"` to `"12"`, `"X"`, `"S"` or `"D"`, and a played X `"X5"`."""

    __slots__ = ()

    @property
    def number(self) -> int | None:
        """This is the card's number, or the one announced for an X. Other cards have None."""
        digits = self.lstrip("XSD")
        return int(digits) if digits else None

    @property
    def face(self) -> "Card":
        """This is the card as it is printed, such as `"X"` for `"X5"`."""
        return CARDS[VALUES[self]]


CARDS = {value: Card(name) for value, name in cards.NAMES.items()}
VALUES = {name: value for value, name in cards.NAMES.items()}
VALUES |= {f"X{number}": cards.X for number in cards.NUMBERS}


@dataclass(frozen=True, slots=True, order=True)
class Combination:
    """How a play ranks. The greater one beats the other."""

    strength: int
    kind: str
    number: int | None  # the highest number in the play

    def __str__(self) -> str:
        if self.number is None:
            return self.kind.title()
        if self.kind == "single":
            return f"single {self.number}"
        if self.kind in ("pair", "triple"):
            return f"{self.kind} of {self.number}s"
        return f"{self.kind.replace('-', ' ')} up to {self.number}"


def _combination(strength: int) -> Combination:
    kind, number = divmod(strength, KIND_STEP)
    numbered = combinations.DRAW_KIND < kind < combinations.STOP_KIND
    return Combination(strength, KINDS[kind], number if numbered else None)


COMBINATIONS = {strength: _combination(strength) for strength in {p.strength for p in PLAYS}}


def _announced(play: Play) -> tuple[Card, ...]:
    return tuple(
        Card(f"X{number}") if card == cards.X else CARDS[card]
        for card, number in zip(play.cards, play.numbers, strict=True)
    )


OPCODE_BY_CARDS = {_announced(play): number for number, play in enumerate(PLAYS)}


def fits(typed: Sequence[str], announced: Sequence[Card]) -> bool:
    """Return whether these are the same cards, where a bare X fits an X with any number."""
    return len(typed) == len(announced) and all(
        name in (card, card.face) for name, card in zip(typed, announced, strict=True)
    )


@lru_cache(maxsize=8192)
def best_combination(names: tuple[str, ...]) -> Combination | None:
    """Return the strongest combination that these neighbouring cards can be played as."""
    for play in reversed(combinations.plays_of([VALUES[name] for name in names])):
        if fits(names, _announced(play)):
            return COMBINATIONS[play.strength]
    return None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class KariertMove(Move):
    """A move plays cards, takes a reserve, or places a drawn card."""

    action: Action
    cards: tuple[Card, ...]
    position: int  # from 1
    combination: Combination | None  # None unless cards are played

    def __reduce__(self) -> tuple[object, ...]:
        return move_with_code, (self._code,)


class _Moves(dict[int, KariertMove]):
    """The moves by their code. There are thousands, so each is made when first needed."""

    def __missing__(self, code: int) -> KariertMove:
        opcode, index = decode_move(code)
        action: Action
        if opcode < TAKE_RESERVE:
            action, played = "play", _announced(PLAYS[opcode])
            combination = COMBINATIONS[PLAYS[opcode].strength]
        else:
            action, first = ("reserve", TAKE_RESERVE) if opcode < PLACE else ("place", PLACE)
            played, combination = (CARDS[opcode - first],), None
        text = f"{_PREFIXES[action]}{'-'.join(played)}@{index + 1}"
        # Another thread may have been quicker, and then its move is the one.
        return self.setdefault(
            code, KariertMove(text, code, action, played, index + 1, combination)
        )


MOVES = _Moves()


def move_with_code(code: int) -> KariertMove:
    """Return the move that has this code in the compiled rules."""
    return MOVES[code]


def spoken(card: str) -> str:
    """Return the card's name in words: `9`, `X`, `Stop` or `Draw`."""
    return {"S": "Stop", "D": "Draw"}.get(card, card)


def pictured(card: Card) -> tuple[str, str]:
    """Return the card's sign and its colour."""
    colours = {"X": "#6b3fa0", "S": "#c0262d", "D": "#1d5290"}
    return spoken(card), colours.get(card.face, "#1c1f24")


_LONG_NAMES = {"STOPP": "S", "STOP": "S", "DRAW": "D", "RESERVE": "R", "=": "", ",": " ", ";": " "}
_LONG_NAME = re.compile("|".join(_LONG_NAMES))
_LOOSE_JOINT = re.compile(r" *([-@]) *|([R+]) +")


def words(text: str) -> list[str]:
    """Split text into cards or moves, in which `r 3 @ 4` becomes `R3@4` and `stop` becomes `S`."""
    text = plain(_LONG_NAME.sub(lambda found: _LONG_NAMES[found[0]], plain(text)))
    return _LOOSE_JOINT.sub(r"\1\2", text).split()
