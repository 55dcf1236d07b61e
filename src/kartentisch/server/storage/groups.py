"""Groups, and the one kind of transaction in which they change."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import sqlalchemy as sql
from pydantic import ValidationError

from kartentisch.server.errors import DamagedGroup, NoSuchGroup, NotFound
from kartentisch.server.storage import admin
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.group_models import Group, GroupMatch, Score
from kartentisch.server.storage.logs import LogAppend, LogStore
from kartentisch.server.storage.schema import group_matches as matches
from kartentisch.server.storage.schema import group_players, group_scores, group_tables, groups

T = TypeVar("T")
_MATCH_COLUMNS = {*matches.c.keys()} & {*GroupMatch.model_fields}


def _group_from(state: str | None) -> Group:
    if state is None:
        raise NoSuchGroup
    try:
        return Group.model_validate_json(state)
    except ValidationError:
        raise DamagedGroup from None


def match_from(row: Any) -> GroupMatch:
    """Read a row of `group_matches`."""
    try:
        return GroupMatch.model_validate({**json.loads(row.details), **row._mapping})
    except (ValueError, TypeError):
        raise DamagedGroup from None


def _players_of(group: Group) -> set[str]:
    return {each.player for each in group.members if each.player and each.status == "member"}


class GroupChange:
    """A transaction that holds a group's lock. What is done to `group` is stored at its end."""

    def __init__(self, connection: sql.Connection, logs: LogStore, group: Group) -> None:
        self.group = group
        self.deletes_group = False
        self._connection, self._logs = connection, logs

    def _of_match(self, table: sql.Table, number: int) -> sql.ColumnElement[bool]:
        return (table.c.group_id == self.group.id) & (table.c.number == number)

    def match(self, number: int) -> GroupMatch:
        """Return the group's match with this number."""
        query = matches.select().where(self._of_match(matches, number))
        if row := self._connection.execute(query).first():
            return match_from(row)
        raise NotFound("no-such-match", "the group has no such match")

    def count_matches(self) -> int:
        """Return how many matches the running season has."""
        own = (matches.c.group_id == self.group.id) & (matches.c.season == self.group.season)
        return int(self._connection.scalar(sql.select(sql.func.count()).where(own)) or 0)

    def save_match(self, match: GroupMatch, scores: Sequence[Score] | None = None) -> None:
        """Store a new or changed match. Any `scores` replace its own, so it counts only once."""
        row = match.model_dump(include=_MATCH_COLUMNS) | {"group_id": self.group.id}
        row["details"] = match.model_dump_json(exclude=_MATCH_COLUMNS, exclude_defaults=True)
        self._replace(matches, match.number, [row])
        if scores is not None:
            own = {"group_id": self.group.id, "number": match.number}
            self._replace(group_scores, match.number, [each._asdict() | own for each in scores])
        self.group.last_match = max(self.group.last_match, match.number)

    def _replace(self, table: sql.Table, number: int, rows: Sequence[dict[str, Any]]) -> None:
        self._connection.execute(table.delete().where(self._of_match(table, number)))
        if rows:
            self._connection.execute(table.insert(), rows)

    def add_table(self, number: int, deal: int, log: LogAppend) -> None:
        """Store the table for that deal of a match, unless it has ever had one."""
        known = group_tables.select().where(self._of_match(group_tables, number))
        if not self._connection.execute(known.filter_by(deal=deal)).first():
            row = {"number": number, "deal": deal, "table_id": log.table_id, "is_released": False}
            self._connection.execute(group_tables.insert().values(group_id=self.group.id, **row))
            self._logs.insert(self._connection, log)


class GroupStore:
    """Keeps groups. Changes to one group take turns, across all processes."""

    def __init__(self, database: Database, logs: LogStore) -> None:
        self._database, self._logs = database, logs

    async def add(self, group: Group) -> None:
        """Store a new group with its first member, unless its id exists."""
        insert = self._database.insert(groups).values(id=group.id, state=group.model_dump_json())

        def work(connection: sql.Connection) -> None:
            new = insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
            if connection.execute(new).rowcount:
                _update_players(connection, group.id, set(), _players_of(group))

        await self._database.write(work)

    async def read(self, group_id: str) -> Group:
        """Return the group as it is stored."""
        rows = await self._database.query(groups.select().filter_by(id=group_id))
        return _group_from(rows[0].state if rows else None)

    async def change(self, group_id: str, work: Callable[[GroupChange], T]) -> T:
        """Store all that the work does, or, if it raises an error, nothing."""
        own = groups.update().filter_by(id=group_id)

        def with_lock(connection: sql.Connection) -> T:
            # Unlike SELECT FOR UPDATE, a write takes a lock on SQLite too.
            connection.execute(own.values(state=groups.c.state))
            state = connection.scalar(sql.select(groups.c.state).filter_by(id=group_id))
            change = GroupChange(connection, self._logs, group := _group_from(state))
            players, outcome = _players_of(group), work(change)
            if change.deletes_group:
                _delete(connection, group_id)
            else:
                connection.execute(own.values(state=group.model_dump_json()))
                _update_players(connection, group_id, players, _players_of(group))
            return outcome

        return await self._database.write(with_lock)

    async def ids_of(self, player: str) -> list[str]:
        """Return the groups of which the player is a member, the last visited first."""
        own = sql.select(group_players.c.group_id).filter_by(player=player)
        rows = await self._database.query(own.order_by(group_players.c.seen_at.desc()))
        return [row.group_id for row in rows]

    async def ids_naming(self, player: str) -> list[str]:
        """Return the groups of which the player is or was a member. This reads all groups."""
        query = sql.select(groups.c.id).where(groups.c.state.contains(f'"player":"{player}"'))
        return [row.id for row in await self._database.query(query)]

    async def last_visits(self, group_id: str) -> dict[str, float]:
        """Return when each of the group's players last had its page open."""
        query = sql.select(*group_players.c["player", "seen_at"]).filter_by(group_id=group_id)
        return {row.player: row.seen_at for row in await self._database.query(query)}

    async def note_visit(self, group_id: str, player: str, now: float) -> None:
        """Record that the player has the group's page open."""
        own = group_players.update().filter_by(group_id=group_id, player=player)
        await self._database.execute(own.values(seen_at=now))

    async def note_released(self, table_ids: Sequence[str]) -> None:
        """Record that these tables have been told that their cards are no secret any more."""
        own = group_tables.update().where(group_tables.c.table_id.in_(table_ids))
        await self._database.execute(own.values(is_released=True))


def _update_players(
    connection: sql.Connection, group_id: str, old: set[str], new: set[str]
) -> None:
    for player in old - new:
        connection.execute(group_players.delete().filter_by(group_id=group_id, player=player))
    for player in new - old:
        row = {"group_id": group_id, "player": player, "seen_at": 0}
        connection.execute(group_players.insert().values(row))


def _delete(connection: sql.Connection, group_id: str) -> None:
    """The tables stay, since they are their players' matches too."""
    played = sql.select(group_tables.c.table_id).filter_by(group_id=group_id)
    table_ids = connection.scalars(played).all()
    for table in (group_players, matches, group_tables, group_scores):
        connection.execute(table.delete().filter_by(group_id=group_id))
    connection.execute(groups.delete().filter_by(id=group_id))
    admin.delete_unused_results(connection, table_ids)
