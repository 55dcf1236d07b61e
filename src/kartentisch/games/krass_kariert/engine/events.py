"""The events of a deal of Krass Kariert. Only the mover sees a `position`; others get None."""

from dataclasses import dataclass

from kartentisch.core.values import Event, MatchEnded
from kartentisch.games.krass_kariert.engine import state
from kartentisch.games.krass_kariert.engine.values import Card, Combination

ENDINGS = {state.STUCK: "stuck", state.LAST_HOLDER: "last-holder", state.ALL_EMPTY: "all-empty"}


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """New cards were dealt. A spectator's `hand` is empty."""

    type = "deal-started"
    deal: int
    leader: int
    hand: tuple[Card, ...]
    reserves: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class CardsPlayed(Event):
    """A seat played a combination, a Stop or a Draw. The cards are in the order of its hand."""

    type = "cards-played"
    seat: int
    cards: tuple[Card, ...]
    combination: Combination
    position: int | None


@dataclass(frozen=True, slots=True)
class ReserveTaken(Event):
    """A seat took a reserve into its hand instead of playing."""

    type = "reserve-taken"
    seat: int
    card: Card
    position: int | None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    """A seat won the trick, and takes `to_draw` cards from the pile."""

    type = "trick-won"
    seat: int
    to_draw: int


@dataclass(frozen=True, slots=True)
class CardPlaced(Event):
    """A seat placed a card from the pile. Only that seat sees the card."""

    type = "card-placed"
    seat: int
    card: Card | None
    position: int | None


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    """The seat is rid of its cards, and safe."""

    type = "went-out"
    seat: int


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    """The deal ended in one of the `ENDINGS`. `penalties` has a 1 for each seat that lost it."""

    type = "deal-ended"
    ending: str
    penalties: tuple[int, ...]
    standing: tuple[int, ...]


TYPES = (
    DealStarted,
    CardsPlayed,
    ReserveTaken,
    TrickWon,
    CardPlaced,
    WentOut,
    DealEnded,
    MatchEnded,
)
