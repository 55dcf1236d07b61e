"""Each table's append-only log. It is unique on table and version, which is the only lock."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.errors import Unavailable
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.schema import entries, of_last_entry, tables

ROWS_A_PAGE = 200
IDS_A_QUERY = 500

_LAST_VERSION = of_last_entry(entries.c.version)
_PAGE = (
    sql.select(entries.c.version, entries.c.at, entries.c.entry)
    .where(entries.c.table_id == sql.bindparam("id"), entries.c.version > sql.bindparam("since"))
    .order_by(entries.c.version)
    .limit(ROWS_A_PAGE)
)


class LogRow(NamedTuple):
    """One stored entry, as JSON text."""

    version: int
    at: float
    entry: str


class LogAppend(NamedTuple):
    """Rows for one table. If they begin its log, `game` and `key` go into its own row."""

    table_id: str
    rows: Sequence[LogRow]
    game: str | None = None
    key: str | None = None


class _Pending(NamedTuple):
    appends: Sequence[LogAppend]
    stored: asyncio.Future[bool]


class LogStore:
    """Reads logs page by page, and appends to them. Appends that wait together share a commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._new_table = database.insert(tables).on_conflict_do_nothing()
        # The table must still exist, since the host may delete one that a server has in memory.
        values = [sql.bindparam(column.name, type_=column.type) for column in entries.c]
        row = (
            sql.select(*values)
            .where(tables.c.id == values[0])
            .with_for_update(key_share=True, read=True)
        )
        new_entry = database.insert(entries).from_select(entries.c.keys(), row)
        # The SQLite of some current systems lacks RETURNING, so the count of rows is the answer.
        self._new_entry = new_entry.on_conflict_do_nothing().execution_options(
            preserve_rowcount=True
        )
        self._new_table = self._new_table.execution_options(preserve_rowcount=True)
        self._pending: list[_Pending] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, *appends: LogAppend) -> bool:
        """Store all the rows durably. If the first has lost a race, store none and say False."""
        pending = _Pending(appends, asyncio.get_running_loop().create_future())
        self._pending.append(pending)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await pending.stored

    async def _flush(self) -> None:
        while self._pending:
            # All processes take their locks in the same order, so that none can deadlock.
            batch = sorted(self._pending, key=lambda pending: pending.appends[0].table_id)
            self._pending = []
            try:
                outcomes = await self._database.write(partial(self._insert_all, batch))
            except Unavailable:
                outcomes = None
            for index, pending in enumerate(batch):
                if pending.stored.cancelled():
                    continue
                if outcomes is None:
                    pending.stored.set_exception(Unavailable())
                else:
                    pending.stored.set_result(outcomes[index])

    def _insert_all(self, batch: Sequence[_Pending], connection: sql.Connection) -> list[bool]:
        return [all(self._insert(connection, each) for each in one.appends) for one in batch]

    def _insert(self, connection: sql.Connection, append: LogAppend) -> bool:
        if append.game:
            table = {"id": append.table_id, "key": append.key, "game": append.game}
            if not connection.execute(self._new_table, table).rowcount:
                return False
        rows = (row._asdict() | {"table_id": append.table_id} for row in append.rows)
        return all(connection.execute(self._new_entry, row).rowcount == 1 for row in rows)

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
        for first in range(0, len(table_ids), IDS_A_QUERY):
            some = tables.c.id.in_(table_ids[first : first + IDS_A_QUERY])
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
