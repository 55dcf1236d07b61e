"""The events of a deal of Kalter Schlag."""

from dataclasses import dataclass

from kartentisch.core.values import Event, MatchEnded
from kartentisch.games.kalter_schlag.engine import scoring
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.games.kalter_schlag.engine.values import Card


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """New cards were dealt. A spectator's `hand` is empty."""

    type = "deal-started"
    deal: int
    dealer: int
    leader: int
    hand: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    """A seat played a card. `call` names the call that went with it, if there was one."""

    type = "card-played"
    seat: int
    card: Card
    call: str | None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    """A seat took a trick. Its `cards` are in the order of play."""

    type = "trick-won"
    seat: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    """The deal was scored. Each penalty is `base` times `multiplier`, rounded."""

    type = "deal-ended"
    points: tuple[int, ...]
    base: int
    calls: tuple[str, ...]
    trickless: tuple[int, ...]  # the seats that double the score by having no trick
    took_all: int | None
    multiplier: int
    penalties: tuple[int, ...]
    standing: tuple[int, ...]


TYPES = (DealStarted, CardPlayed, TrickWon, DealEnded, MatchEnded)


def deal_ended(deal: SchlagDeal) -> DealEnded:
    """Return the event that spells out a scored deal's arithmetic."""
    taken = deal.tricks_taken[:]
    took_all = taken.index(max(taken)) if scoring.one_took_all(deal) else None
    trickless = tuple(seat for seat in range(SEATS) if taken[seat] == 0)
    return DealEnded(
        points=tuple(deal.points[:]),
        base=scoring.base_points(deal),
        calls=CALL_NAMES[: deal.calls],
        trickless=trickless if took_all is None else (),
        took_all=took_all,
        multiplier=scoring.multiplier(deal),
        penalties=tuple(deal.penalties[:]),
        standing=tuple(deal.totals[:]),
    )
