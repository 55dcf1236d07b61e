"""The day's ranking, of the people who have finished and of the levels."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from kartentisch.bots.levels import BOTS
from kartentisch.coach.rating import rating_of
from kartentisch.server.daily.cards import DEALS
from kartentisch.server.daily.queries import Total

LEADERS = 10


class Place(BaseModel):
    """A place in a day's ranking, which one less than `rank` are ahead of.

    A level has its own `name`, and no `rating`. A person's is that of these deals alone, and
    `breaks_tie` if another person has the same penalty.
    """

    rank: int
    name: str
    penalty: int
    rating: int | None = None
    breaks_tie: bool = False
    is_you: bool = False
    is_level: bool = False


class Ranking(BaseModel):
    """The leading people, the reader and the levels, out of all `players`, levels included."""

    players: int
    places: list[Place]
    awaits_levels: bool


def ranking(
    game: str, totals: Sequence[Total], levels: Mapping[str, int], reader: str, is_open: bool
) -> Ranking:
    """Rank by penalty, and people with the same one by cost. An unknown cost comes last.

    Nobody reviews the levels, so they tie with all who have their penalty.
    """
    people, bots = sorted(map(_order, totals)), sorted(levels.values())
    penalties = Counter(total.penalty for total in totals)

    def rank(penalty: int, cost: float = -math.inf) -> int:
        return 1 + bisect_left(people, (penalty, cost)) + bisect_left(bots, penalty)

    places = [
        Place(
            rank=rank(*_order(total)),
            breaks_tie=penalties[total.penalty] > 1,
            is_you=total.player == reader,
            name=total.name,
            penalty=total.penalty,
            rating=None if total.cost is None else rating_of(game, [total.cost / DEALS]).value,
        )
        for index, total in enumerate(sorted(totals, key=_order))
        if index < LEADERS or total.player == reader
    ]
    places += [
        Place(rank=rank(levels[level]), name=level, penalty=levels[level], is_level=True)
        for level in reversed(BOTS)
        if level in levels
    ]
    return Ranking(
        players=len(totals) + len(levels),
        places=sorted(places, key=lambda place: place.rank),
        awaits_levels=is_open and len(levels) < len(BOTS),
    )


def _order(total: Total) -> tuple[int, float]:
    # A sum's last digits depend on the order in which the database has added it up.
    return total.penalty, math.inf if total.cost is None else round(total.cost, 6)
