"""Each day's secret, the daily deals that players have begun, and the levels' results."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage.schema import daily_deals as deals
from kartentisch.server.storage.schema import daily_levels, days, players, results
from kartentisch.server.storage.transaction import Transaction


class DayRow(NamedTuple):
    """A day, as `2026-12-29`, with the random secret from which its cards follow.

    They can be played, and stay secret, until it `ends_at`.
    """

    day: str
    secret: str
    ends_at: float


@dataclass(frozen=True, slots=True)
class DailyDeal:
    """A deal that a player has begun. It has a `penalty` if it was finished before its day ended.

    `cost` is what its decisions cost, once they are reviewed.
    """

    day: str
    game: str
    number: int
    table_id: str
    cost: float | None
    penalty: int | None


class Total(NamedTuple):
    """A player's sums over all of a day's deals. There is no `cost` until each is reviewed."""

    player: str
    name: str
    penalty: int
    cost: float | None


_RESULT_IN_TIME = (
    (results.c.table_id == deals.c.table_id)
    & results.c.person.is_not(None)
    & (results.c.at < deals.c.due_at)
)


def find_day(transaction: Transaction, day: str) -> DayRow | None:
    """Return the day, or None if nobody has played on it."""
    row = transaction.first(days.select().where(days.c.day == day))
    return DayRow._make(row) if row else None


def open_days(transaction: Transaction) -> list[DayRow]:
    """Return the days whose cards can still be played."""
    query = days.select().where(days.c.ends_at > transaction.now)
    return [DayRow._make(row) for row in transaction.rows(query)]


def deals_of(transaction: Transaction, player: str) -> list[DailyDeal]:
    """Return all of the player's daily deals, the oldest first."""
    own = deals.c["day", "game", "number", "table_id", "cost"]
    query = (
        sql.select(*own, results.c.last_penalty)
        .select_from(deals.outerjoin(results, _RESULT_IN_TIME))
        .where(deals.c.player == player)
        .order_by(deals.c.day, deals.c.number)
    )
    return [DailyDeal(*row) for row in transaction.rows(query)]


def totals(transaction: Transaction, day: str, game: str, count: int) -> list[Total]:
    """Return the sums of all who have finished that many deals in time."""
    cost = sql.case((sql.func.count(deals.c.cost) == count, sql.func.sum(deals.c.cost)))
    query = (
        sql.select(players.c.id, players.c.name, sql.func.sum(results.c.last_penalty), cost)
        .select_from(deals.join(results, _RESULT_IN_TIME))
        .join(players, players.c.id == deals.c.player)
        .where(deals.c.day == day, deals.c.game == game)
        .group_by(players.c.id, players.c.name)
        .having(sql.func.count() == count)
        .order_by(sql.func.max(results.c.at))
    )
    return [Total._make(row) for row in transaction.rows(query)]


def begun_deals(transaction: Transaction, wanted: Collection[str]) -> list[tuple[str, str, int]]:
    """Return the day, the game and the number of each deal of these days that anybody has begun."""
    deal = deals.c["day", "game", "number"]
    query = sql.select(*deal).where(deals.c.day.in_(wanted)).distinct().order_by(*deal)
    return [tuple(row) for row in transaction.rows(query)]


def deals_of_levels(
    transaction: Transaction, wanted: Collection[str]
) -> set[tuple[str, str, int, str]]:
    """Return the day, the game, the number and the level of what was played of these days."""
    query = sql.select(*daily_levels.primary_key).where(daily_levels.c.day.in_(wanted))
    return {tuple(row) for row in transaction.rows(query)}


def totals_of_levels(transaction: Transaction, day: str, game: str, count: int) -> dict[str, int]:
    """Return the sum of the penalties of each level that has played that many deals."""
    query = (
        sql.select(daily_levels.c.level, sql.func.sum(daily_levels.c.penalty))
        .filter_by(day=day, game=game)
        .group_by(daily_levels.c.level)
        .having(sql.func.count() == count)
    )
    return dict(transaction.rows(query))


def merge_attempts(transaction: Transaction, kept: str, other: str) -> None:
    """Give one player the other's attempts. Of two at the same cards, the earlier counts."""
    firsts = deals.select().where(deals.c.player.in_([kept, other]), deals.c.number == 1)
    seen = set()
    for deal in transaction.rows(firsts.order_by(deals.c.begun_at)):
        if (deal.day, deal.game) in seen:
            later = {"day": deal.day, "game": deal.game, "player": deal.player}
            transaction.execute(deals.delete().filter_by(**later))
        seen.add((deal.day, deal.game))
    transaction.execute(deals.update().filter_by(player=other).values(player=kept))
