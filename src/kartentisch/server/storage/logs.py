"""Each table's append-only log.

The primary key is the table and the version, so only one of two concurrent writers succeeds.
"""

import asyncio
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage.database import Database
from kartentisch.server.storage.schema import entries, of_last_entry, tables
from kartentisch.server.storage.transaction import insert_for

ROWS_PER_PAGE = 200
IDS_PER_QUERY = 500

_LAST_VERSION = of_last_entry(entries.c.version)
_PAGE = (
    sql.select(entries.c.version, entries.c.at, entries.c.entry)
    .where(entries.c.table_id == sql.bindparam("id"), entries.c.version > sql.bindparam("since"))
    .order_by(entries.c.version)
    .limit(ROWS_PER_PAGE)
)


class LogRow(NamedTuple):
    """One stored entry, as JSON text."""

    version: int
    at: float
    entry: str


class LogAppend(NamedTuple):
    """Rows for one table. If they begin its log, `game` and `key` are inserted into `tables`."""

    table_id: str
    rows: Sequence[LogRow]
    game: str | None = None
    key: str | None = None


class _Pending(NamedTuple):
    append: LogAppend
    stored: asyncio.Future[bool]


@cache
def _inserts(dialect: str) -> tuple[sql.Executable, ...]:
    """Return the statements for a new table and for its next entry."""
    values = [sql.bindparam(column.name, type_=column.type) for column in entries.c]
    table_id, version = values[:2]
    earlier = entries.alias()
    previous = sql.exists().where(earlier.c.table_id == table_id, earlier.c.version == version - 1)
    # A table that is in memory may have been deleted, or restored from an older backup.
    row = (
        sql.select(*values)
        .where(tables.c.id == table_id, (version == 1) | previous)
        .with_for_update(key_share=True, read=True)
    )
    new_entry = insert_for(dialect, entries).from_select(entries.c.keys(), row)
    # The SQLite of some current systems lacks RETURNING, so the count of rows is the answer.
    return tuple(
        insert.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
        for insert in (insert_for(dialect, tables), new_entry)
    )


def insert_rows(connection: sql.Connection, append: LogAppend) -> bool:
    """Append to a log within the caller's transaction, and say whether that has worked.

    It has not if the first row is not its log's next one, or if a new table's key exists.
    """
    new_table, new_entry = _inserts(connection.dialect.name)
    if append.game:
        table = {"id": append.table_id, "key": append.key, "game": append.game}
        if not connection.execute(new_table, table).rowcount:
            return False
    rows = (row._asdict() | {"table_id": append.table_id} for row in append.rows)
    return all(connection.execute(new_entry, row).rowcount == 1 for row in rows)


class LogStore:
    """Reads logs page by page, and appends to them. Appends that wait together share a commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._pending: list[_Pending] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, append: LogAppend) -> bool:
        """Store the rows durably, or return False as `insert_rows` does."""
        pending = _Pending(append, asyncio.get_running_loop().create_future())
        self._pending.append(pending)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await pending.stored

    async def _flush(self) -> None:
        while self._pending:
            # All processes take their locks in the same order, so that none can deadlock.
            batch = sorted(self._pending, key=lambda pending: pending.append.table_id)
            self._pending = []
            try:
                outcomes = await self._database.write(partial(self._insert_all, batch))
            except Exception as error:
                for pending in batch:
                    if not pending.stored.cancelled():
                        pending.stored.set_exception(error)
                continue
            for pending, outcome in zip(batch, outcomes, strict=True):
                if not pending.stored.cancelled():
                    pending.stored.set_result(outcome)

    def _insert_all(self, batch: Sequence[_Pending], connection: sql.Connection) -> list[bool]:
        return [insert_rows(connection, each.append) for each in batch]

    async def read_page(self, table_id: str, since: int) -> list[LogRow]:
        """Return the next rows after that version, and none at the end of the log."""
        return [LogRow(*row) for row in await self._database.query(_PAGE, id=table_id, since=since)]

    def read_blocking(self, table_id: str, since: int = 0) -> Iterator[LogRow]:
        """Yield all rows after that version, in the caller's own thread."""
        while page := self._database.query_blocking(_PAGE, id=table_id, since=since):
            yield from map(LogRow._make, page)
            since = page[-1].version

    async def last_versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """Return the last version of each of these tables that still exists."""
        found: dict[str, int] = {}
        for first in range(0, len(table_ids), IDS_PER_QUERY):
            some = tables.c.id.in_(table_ids[first : first + IDS_PER_QUERY])
            rows = await self._database.query(sql.select(tables.c.id, _LAST_VERSION).where(some))
            found.update((table_id, version or 0) for table_id, version in rows)
        return found

    async def table_made_with(self, key: str) -> str:
        """Return the id of the table that a request with this key has made."""
        rows = await self._database.query(sql.select(tables.c.id).where(tables.c.key == key))
        return str(rows[0].id)

    async def finish_writing(self) -> None:
        """Wait until all appends are stored."""
        if self._flushing:
            await self._flushing
