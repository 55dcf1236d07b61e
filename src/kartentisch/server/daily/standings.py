"""The day's ranking, and a player's streak."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from pydantic import BaseModel

from kartentisch.server.daily import cards
from kartentisch.server.daily.queries import DailyDeal, Total

LEADERS = 10


class Place(BaseModel):
    """A player's place in a day's ranking. Equal results share a `rank`."""

    rank: int
    name: str
    penalty: int
    cost: float | None
    is_you: bool


class Ranking(BaseModel):
    """The leaders and the reader, out of the `players` who have finished."""

    players: int
    places: list[Place]


def ranking(totals: Sequence[Total], reader: str) -> Ranking:
    """Rank by penalty, and then by what the decisions cost. An unknown cost comes last."""

    def order(total: Total) -> tuple[int, float]:
        # A sum's last digits depend on the order in which the database has added it up.
        return total.penalty, math.inf if total.cost is None else round(total.cost, 6)

    places, ranks = [], dict[tuple[int, float], int]()
    for position, total in enumerate(sorted(totals, key=order), 1):
        rank, is_you = ranks.setdefault(order(total), position), total.player == reader
        if position <= LEADERS or is_you:
            places.append(Place(rank=rank, is_you=is_you, **total._asdict()))
    return Ranking(players=len(totals), places=places)


def streak(deals: Sequence[DailyDeal], today: date) -> int:
    """Count the days in a row with all deals of either game finished. Today may still be open."""
    finished = Counter((deal.day, deal.game) for deal in deals if deal.penalty is not None)
    days = {date.fromisoformat(day) for (day, _), count in finished.items() if count == cards.DEALS}
    last, count = today if today in days else today - timedelta(1), 0
    while last - timedelta(count) in days:
        count += 1
    return count
