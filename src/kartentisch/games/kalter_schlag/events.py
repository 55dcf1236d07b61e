"""What can happen in a deal."""

from dataclasses import dataclass

from kartentisch.core.values import Event, MatchEnded
from kartentisch.games.kalter_schlag.engine import scoring
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.games.kalter_schlag.notation import Card


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """New cards. A spectator's `hand` is empty."""

    type = "deal-started"
    deal: int
    dealer: int
    leader: int
    hand: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    """`call` names the call that went with the card, if any did."""

    type = "card-played"
    seat: int
    card: Card
    call: str | None


@dataclass(frozen=True, slots=True)
class TrickWon(Event):
    """`cards` are in the order of play."""

    type = "trick-won"
    seat: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    """The score: each penalty is `base` times `multiplier`, rounded."""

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
    """The arithmetic of a scored deal."""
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
