"""The database as the event loop uses it: every query runs in a thread."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from kartentisch.server.errors import Unavailable
from kartentisch.server.storage.urls import cause_of

T = TypeVar("T")
READERS = 4
logger = logging.getLogger(__name__)


class Database:
    """Runs queries in threads, with one thread for all appends. Failures raise `Unavailable`."""

    def __init__(self, engine: sql.Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")

    def insert(self, table: sql.Table) -> sqlite.Insert | postgresql.Insert:
        """Return an INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self.engine.name == "sqlite" else postgresql.insert(table)

    def query_blocking(self, statement: sql.Executable, **values: object) -> Sequence[Any]:
        """Return the rows of a SELECT, in the caller's own thread."""
        with _failure_as_unavailable(), self.engine.connect() as connection:
            return connection.execute(statement, values).all()

    async def query(self, statement: sql.Executable, **values: object) -> Sequence[Any]:
        """Return the rows of a SELECT."""
        return await self.run(lambda _: self.query_blocking(statement, **values))

    async def run(self, work: Callable[[sql.Engine], T]) -> T:
        """Run any work in a reader's thread, where no move is queued behind it."""
        with _failure_as_unavailable():
            return await asyncio.get_running_loop().run_in_executor(
                self._readers, work, self.engine
            )

    async def write(self, work: Callable[[sql.Connection], T]) -> T:
        """Run the work in one transaction, and return once that is committed."""

        def in_transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        with _failure_as_unavailable():
            return await asyncio.get_running_loop().run_in_executor(self._writer, in_transaction)

    async def execute(self, *statements: sql.Executable) -> None:
        """Run the statements in one transaction, and return once that is committed."""
        await self.write(lambda connection: [connection.execute(each) for each in statements])

    def close(self) -> None:
        """Finish the queries that have begun, and disconnect."""
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()


@contextmanager
def _failure_as_unavailable() -> Iterator[None]:
    try:
        yield
    except sql.exc.SQLAlchemyError as error:
        logger.error("The database failed: %s", cause_of(error))
        raise Unavailable from None
