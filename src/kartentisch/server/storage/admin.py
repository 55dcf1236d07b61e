"""Listing and deleting stored tables. Servers may be running meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage.schema import (
    days,
    entries,
    group_matches,
    group_tables,
    groups,
    of_last_entry,
    players,
    results,
    reviews,
    tables,
)

DAY = 24 * 60 * 60
_RESULT_IS_USED = (
    sql.exists().where(tables.c.id == results.c.table_id)
    | results.c.player.is_not(None)
    | sql.exists().where(group_tables.c.table_id == results.c.table_id)
)
_AWAITED = sql.select(group_tables.c.table_id).where(
    group_matches.c.group_id == group_tables.c.group_id,
    group_matches.c.number == group_tables.c.number,
    group_matches.c.evening.is_not(None),
    ~group_matches.c.is_finished,
    ~sql.exists().where(results.c.table_id == group_tables.c.table_id),
)


class StoredTable(NamedTuple):
    """A table's last version, and when that was made."""

    id: str
    game: str
    version: int
    changed_at: float


def list_tables(engine: sql.Engine) -> list[StoredTable]:
    """Return all tables, the least recently changed first."""
    version = sql.func.coalesce(of_last_entry(entries.c.version), 0)
    changed_at = sql.cast(sql.func.coalesce(of_last_entry(entries.c.at), 0), sql.Double)
    query = sql.select(tables.c.id, tables.c.game, version, changed_at).order_by(changed_at)
    with engine.connect() as connection:
        return [StoredTable(*row) for row in connection.execute(query)]


def count_contents(engine: sql.Engine) -> dict[str, int]:
    """Return how many tables, players and groups there are."""
    kinds = {"table": tables, "player": players, "group": groups}
    count = sql.select(sql.func.count())
    with engine.connect() as connection:
        return {
            noun: connection.execute(count.select_from(kind)).scalar_one()
            for noun, kind in kinds.items()
        }


def delete_tables(
    engine: sql.Engine, ids: Sequence[str], unchanged_since: float | None = None
) -> int:
    """Delete tables, and count them. Each has its own transaction, so that no move waits long."""
    count = 0
    for table_id in ids:
        wanted = tables.delete().where(tables.c.id == table_id)
        if unchanged_since is not None:
            wanted = wanted.where(of_last_entry(entries.c.at) < unchanged_since)
        with engine.begin() as connection:
            if connection.execute(wanted).rowcount:
                delete_remains(connection, table_id)
                count += 1
    return count


def delete_remains(connection: sql.Connection, table_id: str) -> None:
    """Delete the log, the names at the table, and the results that no player and no group has."""
    connection.execute(results.update().filter_by(table_id=table_id).values(name=None))
    connection.execute(entries.delete().where(entries.c.table_id == table_id))
    delete_unused_results(connection, [table_id])


def delete_unused_results(connection: sql.Connection, table_ids: Sequence[str]) -> None:
    """Delete the results of those of these matches that no table, player or group has any more."""
    unused = results.delete().where(results.c.table_id == sql.bindparam("id"), ~_RESULT_IS_USED)
    if table_ids:
        connection.execute(unused, [{"id": each} for each in table_ids])


def delete_old_tables(engine: sql.Engine, before: float) -> int:
    """Delete the tables that have not changed since that time, and reviews and days as old.

    A table that an evening still waits for stays, since its round would be scored without it.
    """
    with engine.begin() as connection:
        connection.execute(reviews.delete().where(reviews.c.at < before))
        connection.execute(days.delete().where(days.c.ends_at < before))
        awaited = set(connection.scalars(_AWAITED))
    old = [table.id for table in list_tables(engine) if table.changed_at < before]
    return delete_tables(engine, [each for each in old if each not in awaited], before)
