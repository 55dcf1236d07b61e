"""What a seat knows in Kalter Schlag."""

from dataclasses import dataclass

from kartentisch.core.values import View
from kartentisch.games.kalter_schlag.engine.events import CardPlayed
from kartentisch.games.kalter_schlag.engine.values import Card, SchlagMove


@dataclass(frozen=True, slots=True)
class SchlagView(View):
    """All that one seat may know in Kalter Schlag. The library's manual explains each field."""

    hand: tuple[Card, ...]
    legal_moves: tuple[SchlagMove, ...]
    limit: int
    deals_scored: tuple[int, ...]  # by seat, how many deals have added to its total
    dealer: int
    calls: tuple[int, ...]  # who doubled, in order
    multiplier: int  # what the calls multiply the score by
    trick: tuple[CardPlayed, ...]
    best: CardPlayed | None  # the play that wins the trick so far
    points: tuple[int, ...]
    tricks_taken: tuple[int, ...]
    voids: tuple[tuple[str, ...], ...]  # by seat, the suits that it could not follow
    unseen: tuple[Card, ...]  # the cards that are neither played nor in this hand
