"""Cards, combinations and moves as Python values."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from kartentisch.core.values import Move, draft_of
from kartentisch.games.krass_kariert.engine import cards, combinations
from kartentisch.games.krass_kariert.engine.combinations import KIND_STEP, PLAYS, Play
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, encode_move
from kartentisch.games.krass_kariert.engine.state import MAX_HAND_SIZE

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


def _all_moves() -> tuple[KariertMove, ...]:
    """Return the moves by their codes. A code that no move has holds None."""
    kinds: list[tuple[int, Action, tuple[Card, ...], Combination | None]] = [
        (opcode, "play", played, COMBINATIONS[PLAYS[opcode].strength])
        for played, opcode in OPCODE_BY_CARDS.items()
    ]
    for value, card in CARDS.items():
        kinds += [(TAKE_RESERVE + value, "reserve", (card,), None)]
        kinds += [(PLACE + value, "place", (card,), None)]
    moves: list[Any] = [None] * encode_move(PLACE + cards.CARD_VALUES, 0)
    draft = draft_of(KariertMove)  # There are about 10,000, and this runs at each start.
    for opcode, action, played, combination in kinds:
        text, first = f"{_PREFIXES[action]}{'-'.join(played)}@", encode_move(opcode, 0)
        for index in range(MAX_HAND_SIZE + 1 - len(played)):
            moves[first + index] = move = draft()
            move._text, move._code, move.position = f"{text}{index + 1}", first + index, index + 1
            move.action, move.cards, move.combination = action, played, combination
            move.__class__ = KariertMove
    return tuple(moves)


MOVES = _all_moves()


def move_with_code(code: int) -> KariertMove:
    """Return the move that has this code in the compiled rules."""
    return MOVES[code]
