"""Listing, deleting and copying what a database holds. Servers may be running meanwhile."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sql

from kartentisch.core.errors import BadInput
from kartentisch.server.database import entries, explained, metadata, of_last_entry, reviews, tables

DAY = 24 * 60 * 60
ROWS_AT_ONCE = 500


def list_tables(engine: sql.Engine) -> Sequence[Any]:
    """Each table's id, game, version and time of its last change, the oldest first."""
    changed = of_last_entry(entries.c.at).label("changed")
    columns = tables.c.id, tables.c.game, of_last_entry(entries.c.version), changed
    with engine.connect() as connection:
        return connection.execute(sql.select(*columns).order_by(changed)).all()


def delete_tables(
    engine: sql.Engine, ids: Sequence[str], unchanged_since: float | None = None
) -> int:
    """Give how many there were. Each has its own transaction, so that no move waits long."""
    count = 0
    for table_id in ids:
        wanted = tables.delete().where(tables.c.id == table_id)
        if unchanged_since is not None:
            wanted = wanted.where(of_last_entry(entries.c.at) < unchanged_since)
        with engine.begin() as connection:
            if connection.execute(wanted).rowcount:
                connection.execute(entries.delete().where(entries.c.table_id == table_id))
                count += 1
    return count


def delete_old_tables(engine: sql.Engine, before: float) -> int:
    """Those that have not changed since then, and the reviews that are as old."""
    with engine.begin() as connection:
        connection.execute(reviews.delete().where(reviews.c.at < before))
    old = [table_id for table_id, *_, changed in list_tables(engine) if changed < before]
    return delete_tables(engine, old, before)


def copy_database(source: sql.Engine, target: sql.Engine) -> int:
    """All of one moment, or nothing, into an empty database. Give the number of tables."""
    with explained(source.url), source.connect() as reading:
        if source.name == "sqlite":
            reading.exec_driver_sql("BEGIN")
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
        with explained(target.url), target.begin() as writing:
            if writing.execute(tables.select().limit(1)).first():
                raise BadInput("not-empty", "the database to copy into holds tables already")
            for table in metadata.sorted_tables:
                writing.execute(table.delete())
                rows = reading.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in some])
            return writing.execute(sql.select(sql.func.count()).select_from(tables)).scalar_one()
