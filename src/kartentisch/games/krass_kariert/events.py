"""What can happen in a deal. A `position` is known to the mover alone, and None for the others."""

from dataclasses import dataclass

from kartentisch.core.values import Event, MatchEnded
from kartentisch.games.krass_kariert.engine import state
from kartentisch.games.krass_kariert.notation import Card, Combination

ENDINGS = {state.STUCK: "stuck", state.LAST_HOLDER: "last-holder", state.ALL_EMPTY: "all-empty"}


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """New cards. A spectator's `hand` is empty."""

    type = "deal-started"
    deal: int
    leader: int
    hand: tuple[Card, ...]
    reserves: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class CardsPlayed(Event):
    """A combination, a Stop or a Draw, with the cards in the order in which they lay."""

    type = "cards-played"
    seat: int
    cards: tuple[Card, ...]
    combination: Combination
    position: int | None


@dataclass(frozen=True, slots=True)
class ReserveTaken(Event):
    """Instead of playing."""

    type = "reserve-taken"
    seat: int
    card: Card
    position: int | None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    """`to_draw` counts the cards that the winner now takes from the pile."""

    type = "trick-won"
    seat: int
    to_draw: int


@dataclass(frozen=True, slots=True)
class CardPlaced(Event):
    """A card from the pile, which only its new holder sees."""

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
    """`ending` is one of `ENDINGS`; `penalties` has a 1 for each seat that lost the deal."""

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
