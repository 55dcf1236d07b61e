"""Each table's append-only log. Being unique on table and version, it is the only lock."""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from kartentisch.core.values import Json
from kartentisch.server.database import cause, entries, of_last_entry, tables
from kartentisch.server.refusals import Unavailable

T = TypeVar("T")
READERS = 4
IDS_AT_ONCE = 500
logger = logging.getLogger(__name__)

_LAST_VERSION = of_last_entry(entries.c.version)
_SINCE = (
    sql.select(entries.c.version, entries.c.at, entries.c.entry)
    .where(entries.c.table_id == sql.bindparam("id"), entries.c.version > sql.bindparam("since"))
    .order_by(entries.c.version)
)


class Line(NamedTuple):
    """An entry in its place."""

    table_id: str
    version: int
    at: float
    entry: Json


class _Write(NamedTuple):
    lines: Sequence[Line]
    stored: asyncio.Future[bool]


class Log:
    """Reads and writes happen in threads. Writes that wait together share one commit."""

    def __init__(self, engine: sql.Engine) -> None:
        self.engine = engine
        insert: Any = sqlite.insert if engine.name == "sqlite" else postgresql.insert
        self._insert_into = insert
        self._new_table = insert(tables).on_conflict_do_nothing()
        # Only into a table that exists, since the host may delete one that a server has in memory.
        values = [sql.bindparam(column.name, type_=column.type) for column in entries.c]
        row = (
            sql.select(*values)
            .where(tables.c.id == values[0])
            .with_for_update(key_share=True, read=True)
        )
        new_entry = insert(entries).from_select(entries.c.keys(), row)
        self._new_entry = new_entry.on_conflict_do_nothing()
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, *lines: Line) -> bool:
        """Store all the lines durably, or none if the first has lost a race."""
        write = _Write(lines, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await write.stored

    async def _flush(self) -> None:
        while self._waiting:
            # In one order, so that two processes cannot deadlock.
            batch = sorted(self._waiting, key=lambda write: write.lines[0].table_id)
            self._waiting = []
            try:
                outcomes = await self._run(self._writer, self._commit, batch)
            except Unavailable:
                outcomes = None
            for index, write in enumerate(batch):
                if write.stored.cancelled():
                    continue
                if outcomes is None:
                    write.stored.set_exception(Unavailable())
                else:
                    write.stored.set_result(outcomes[index])

    def _commit(self, batch: Sequence[_Write]) -> list[bool]:
        with self.engine.begin() as connection:
            # Not RETURNING, which the SQLite of some current systems lacks.
            connection.execution_options(preserve_rowcount=True)
            return [all(self._insert(connection, line) for line in each.lines) for each in batch]

    def _insert(self, connection: sql.Connection, line: Line) -> bool:
        if line.version == 1:
            table = {"id": line.table_id, "key": line.entry.get("key"), "game": line.entry["game"]}
            if not connection.execute(self._new_table, table).rowcount:
                return False
        row = line._asdict() | {"entry": json.dumps(line.entry, separators=(",", ":"))}
        return connection.execute(self._new_entry, row).rowcount == 1

    async def keep(self, table: sql.Table, **row: object) -> None:
        """Store a row that is no part of a log, unless it is there already."""

        def write() -> None:
            with self.engine.begin() as connection:
                connection.execute(self._insert_into(table).on_conflict_do_nothing(), row)

        await self._run(self._writer, write)

    async def read(self, table_id: str, since: int = 0) -> list[Line]:
        """The table's lines after that version."""
        rows = await self.query(_SINCE, id=table_id, since=since)
        return [Line(table_id, version, at, json.loads(entry)) for version, at, entry in rows]

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """Of those of the tables that still exist."""
        found: dict[str, int] = {}
        for first in range(0, len(table_ids), IDS_AT_ONCE):
            some = tables.c.id.in_(table_ids[first : first + IDS_AT_ONCE])
            found.update(await self.query(sql.select(tables.c.id, _LAST_VERSION).where(some)))
        return found

    async def look_after(self, work: Callable[[sql.Engine], T]) -> T:
        """Upkeep, in a reader's thread so that moves are not queued behind it."""
        return await self._run(self._readers, work, self.engine)

    async def table_made_with(self, key: str) -> str:
        """The table that a request with this key has made."""
        rows = await self.query(sql.select(tables.c.id).where(tables.c.key == key))
        return str(rows[0][0])

    async def query(self, statement: sql.Executable, **values: object) -> Sequence[Any]:
        """The rows of a SELECT."""

        def fetch() -> Sequence[Any]:
            with self.engine.connect() as connection:
                return connection.execute(statement, values).all()

        return await self._run(self._readers, fetch)

    @staticmethod
    async def _run(threads: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except sql.exc.SQLAlchemyError as error:
            logger.error("The database failed: %s", cause(error))
            raise Unavailable from None

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()
