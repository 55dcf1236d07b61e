"""Players, and the matches that each has claimed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage import admin
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.schema import (
    daily_deals,
    entries,
    players,
    puzzles,
    results,
    reviewed_deals,
    reviewed_matches,
)
from kartentisch.server.storage.schema import player_matches as matches


class PlayerRow(NamedTuple):
    """A player. One who has been deleted has no `name`."""

    id: str
    name: str | None
    at: float


class MatchRow(NamedTuple):
    """A player's match. `schema.py` describes the columns."""

    table_id: str
    game: str
    at: float
    person: int | None = None
    tokens: str | None = None
    summary: str | None = None
    reported_against: str | None = None
    reported_won: bool | None = None


class WinCount(NamedTuple):
    """How many matches of a game a player has won against one kind of opponent.

    `aided` matches are counted apart, and are in neither of the other two numbers.
    """

    game: str
    against: str
    won: int
    played: int
    aided: int


_ONLY_THE_PLAYERS = matches, daily_deals, reviewed_deals, reviewed_matches, puzzles
_MATCH = sql.select(*[matches.c[name] for name in MatchRow._fields])
_WITH_RESULTS = matches.outerjoin(
    results, (results.c.table_id == matches.c.table_id) & (results.c.person == matches.c.person)
)
# The server's own result comes before one that a browser has reported.
_AGAINST = sql.func.coalesce(results.c.against, matches.c.reported_against)
_WON = sql.case(
    (results.c.against.is_not(None), results.c.won),
    else_=sql.func.coalesce(matches.c.reported_won, results.c.won),
)


class PlayerStore:
    """Keeps players by the digest of their key."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str) -> PlayerRow | None:
        """Return the player with this digest of a key, or None."""
        query = sql.select(players.c.id, players.c.name, players.c.at).where(players.c.key == key)
        return next(map(PlayerRow._make, await self._database.query(query)), None)

    async def add(self, key: str, player: PlayerRow) -> None:
        """Store a new player, unless the key has one."""
        insert = self._database.insert(players).values(key=key, **player._asdict())
        await self._database.execute(insert.on_conflict_do_nothing())

    async def rename(self, player: str, name: str) -> None:
        """Change the name of a player who has not been deleted."""
        await self._database.execute(players.update().where(_is_alive(player)).values(name=name))

    async def change_match(
        self, player: str, table_id: str, change: Callable[[MatchRow | None], MatchRow | None]
    ) -> None:
        """Replace a match by what `change` makes of it, unless that is None."""

        def work(connection: sql.Connection) -> None:
            own = (matches.c.player == player) & (matches.c.table_id == table_id)
            if lock_player(connection, player):
                old = connection.execute(_MATCH.where(own)).first()
                if new := change(MatchRow._make(old) if old else None):
                    connection.execute(matches.delete().where(own))
                    connection.execute(matches.insert().values(player=player, **new._asdict()))

        await self._database.write(work)

    async def count_matches(self, player: str) -> int:
        """Return how many matches the player has."""
        query = sql.select(sql.func.count()).where(matches.c.player == player)
        return int((await self._database.query(query))[0][0])

    async def latest_matches(self, player: str, count: int) -> list[MatchRow]:
        """Return the newest of the matches that have a summary."""
        listed = _MATCH.where(matches.c.player == player, matches.c.summary.is_not(None))
        rows = await self._database.query(listed.order_by(matches.c.at.desc()).limit(count))
        return [MatchRow._make(row) for row in rows]

    async def matches_after(self, player: str, table_id: str, count: int) -> Sequence[Any]:
        """Return the next matches in the order of their ids, each with its result if it has one."""
        own = matches.c.table_id, matches.c.game, matches.c.at, matches.c.person
        outcome = results.c["standing", "aided"]
        query = (
            sql.select(*own, _AGAINST.label("against"), _WON.label("won"), *outcome)
            .select_from(_WITH_RESULTS)
            .where(matches.c.player == player, matches.c.table_id > table_id)
        )
        return await self._database.query(query.order_by(matches.c.table_id).limit(count))

    async def tallies(self, player: str) -> list[WinCount]:
        """Count the player's results that belong in the statistics."""
        won = sql.func.sum(sql.case((results.c.aided, 0), (_WON, 1), else_=0))
        aided = sql.func.sum(sql.case((results.c.aided, 1), else_=0))
        query = (
            sql.select(matches.c.game, _AGAINST, won, sql.func.count() - aided, aided)
            .select_from(_WITH_RESULTS)
            .where(matches.c.player == player, _AGAINST.is_not(None))
            .group_by(matches.c.game, _AGAINST)
        )
        return [WinCount._make(row) for row in await self._database.query(query)]

    async def delete(self, player: str) -> None:
        """Delete all that is the player's alone. If this is interrupted, it can be repeated."""
        others = matches.alias()
        shared = sql.exists().where(
            others.c.table_id == matches.c.table_id, others.c.player != player
        )
        # An entry's JSON begins with its kind, and a quotation mark in a name is escaped.
        brings_person = entries.c.entry.like('{"kind":"join"%') | entries.c.entry.like(
            '{"kind":"create"%"tokens":["%'
        )
        people = sql.select(sql.func.count()).where(
            entries.c.table_id == matches.c.table_id, brings_person
        )
        alone = sql.select(matches.c.table_id).where(
            matches.c.player == player,
            matches.c.person.is_not(None),
            ~shared,
            people.scalar_subquery() == 1,
        )
        ids = [row.table_id for row in await self._database.query(alone)]
        await self._database.run(lambda engine: admin.delete_tables(engine, ids))

        def delete_rest(connection: sql.Connection) -> None:
            connection.execute(players.update().where(players.c.id == player).values(name=None))
            own = connection.scalars(sql.select(matches.c.table_id).filter_by(player=player)).all()
            for table in _ONLY_THE_PLAYERS:
                connection.execute(table.delete().where(table.c.player == player))
            admin.delete_unused_results(connection, own)

        await self._database.write(delete_rest)


def _is_alive(player: str) -> sql.ColumnElement[bool]:
    return (players.c.id == player) & players.c.name.is_not(None)


def lock_player(connection: sql.Connection, player: str) -> bool:
    """Make other transactions on this player wait. Return False if the player has been deleted."""
    # Unlike SELECT FOR UPDATE, a write takes a lock on SQLite too.
    touch = players.update().where(_is_alive(player)).values(at=players.c.at)
    return bool(connection.execute(touch).rowcount)
