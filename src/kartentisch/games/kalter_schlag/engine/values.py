"""Cards and moves as Python values."""

from dataclasses import dataclass

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.core.values import Move
from kartentisch.games.kalter_schlag.engine import cards
from kartentisch.games.kalter_schlag.engine.rules import CALL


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
