"""What a seat knows in Krass Kariert."""

from collections.abc import Sequence
from dataclasses import dataclass

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.core.values import View
from kartentisch.games.krass_kariert.engine.events import CardsPlayed, ReserveTaken
from kartentisch.games.krass_kariert.engine.values import (
    Card,
    Combination,
    KariertMove,
    best_combination,
)


@dataclass(frozen=True, slots=True)
class KariertView(View):
    """All that one seat may know in Krass Kariert. The library's manual explains each field."""

    hand: tuple[Card, ...]
    legal_moves: tuple[KariertMove, ...]
    reserves: tuple[tuple[Card, ...], ...]
    pile_size: int
    leader: int
    trick: tuple[CardsPlayed | ReserveTaken, ...]
    best: CardsPlayed | None  # the play that wins the trick so far
    waiting: tuple[int, ...]  # who has a turn in this trick after the seat on turn
    draws: int  # Draw cards in the trick
    to_place: int  # cards that the seat on turn has yet to place
    drawn: Card | None  # the card that this seat is to place now

    @staticmethod
    def combination(cards: Sequence[str]) -> Combination | None:
        """Return the strongest combination that these cards make when they lie side by side."""
        try:
            return best_combination(tuple(cards.split() if isinstance(cards, str) else cards))
        except KeyError as unknown:
            message = f"{quoted(unknown.args[0])} is not a card, such as '9' or 'X'"
            raise BadInput("bad-value", message) from None

    def hand_after(self, move: KariertMove) -> tuple[Card, ...]:
        """Return the hand that one of `legal_moves` would leave."""
        if move not in self.legal_moves:
            raise BadInput("bad-value", f"{quoted(move)} is not one of the view's legal_moves")
        index = move.position - 1
        if move.action == "play":
            return self.hand[:index] + self.hand[index + len(move.cards) :]
        return self.hand[:index] + move.cards + self.hand[index:]
