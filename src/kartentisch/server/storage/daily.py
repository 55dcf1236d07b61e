"""Each day's secret, and the daily deals that players have begun."""

from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage.database import Database
from kartentisch.server.storage.players import MatchRow, lock_player
from kartentisch.server.storage.schema import daily_deals as deals
from kartentisch.server.storage.schema import days, player_matches, players, results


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


class DailyStore:
    """Keeps the daily deals. Their results are those of their tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find_day(self, day: str) -> DayRow | None:
        """Return the day, or None if nobody has played on it."""
        rows = await self._database.query(days.select().where(days.c.day == day))
        return next(map(DayRow._make, rows), None)

    async def open_days(self, now: float) -> list[DayRow]:
        """Return the days whose cards can still be played, the earlier first."""
        query = days.select().where(days.c.ends_at > now).order_by(days.c.day)
        return [DayRow._make(row) for row in await self._database.query(query)]

    async def add_day(self, day: DayRow) -> None:
        """Store the day, unless another request has been quicker."""
        insert = self._database.insert(days).values(day._asdict())
        await self._database.execute(insert.on_conflict_do_nothing())

    async def begin(self, player: str, day: DayRow, number: int, match: MatchRow) -> bool:
        """Note once that the player plays that deal in this match. Say if the player exists."""
        deal = {"day": day.day, "game": match.game, "number": number, "due_at": day.ends_at}
        rows = {deals: deal | {"table_id": match.table_id}, player_matches: match._asdict()}

        def work(connection: sql.Connection) -> bool:
            if exists := lock_player(connection, player):
                for table, row in rows.items():
                    insert = self._database.insert(table).values(player=player, **row)
                    connection.execute(insert.on_conflict_do_nothing())
            return exists

        return await self._database.write(work)

    async def save_cost(self, table_id: str, cost: float) -> None:
        """Keep what the decisions cost, so that it outlasts the review."""
        own = deals.update().where(deals.c.table_id == table_id)
        await self._database.execute(own.values(cost=cost))

    async def deals_of(self, player: str) -> list[DailyDeal]:
        """Return all of the player's daily deals, the oldest first."""
        own = deals.c["day", "game", "number", "table_id", "cost"]
        query = (
            sql.select(*own, results.c.last_penalty)
            .select_from(deals.outerjoin(results, _RESULT_IN_TIME))
            .where(deals.c.player == player)
            .order_by(deals.c.day, deals.c.number)
        )
        return [DailyDeal(*row) for row in await self._database.query(query)]

    async def totals(self, day: str, game: str, count: int) -> list[Total]:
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
        return [Total._make(row) for row in await self._database.query(query)]
