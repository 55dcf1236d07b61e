"""The database as the event loop uses it: every query runs in a thread."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sql

from kartentisch.server.errors import Unavailable
from kartentisch.server.storage.changes import Changes
from kartentisch.server.storage.engine import lock_for_writing
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.storage.urls import cause_of

T = TypeVar("T")
READERS = 4
CHANGES_CHANNEL = "kartentisch_changes"
_NOTIFY = sql.text(
    "SELECT pg_notify(:channel, each) FROM unnest(CAST(:payloads AS text[])) AS each"
)
logger = logging.getLogger(__name__)


class Database:
    """Runs queries in threads, with one thread for all writes. Failures raise `Unavailable`.

    `name` tells this process from the others on the same database.
    """

    def __init__(self, engine: sql.Engine, clock: Callable[[], float] = time.time) -> None:
        self.engine, self.changes, self.name = engine, Changes(), secrets.token_hex(4)
        self._now = clock
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")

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

    def read_blocking(self, work: Callable[[Transaction], T]) -> T:
        """Run queries that all see one moment of the database, in the caller's own thread."""
        with _failure_as_unavailable(), self.engine.connect() as connection:
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            return work(Transaction(connection, self._now()))

    async def read(self, work: Callable[[Transaction], T]) -> T:
        """Run queries that all see one moment of the database."""
        return await self.run(lambda _: self.read_blocking(work))

    async def write(self, work: Callable[[sql.Connection], T]) -> T:
        """Commit work that needs no lock and that nobody must be told of, such as plain moves."""

        def in_transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        with _failure_as_unavailable():
            return await asyncio.get_running_loop().run_in_executor(self._writer, in_transaction)

    async def change(self, work: Callable[[Transaction], T]) -> T:
        """Commit all that the work does, or nothing if it raises, and then publish its topics.

        Changes take turns across all processes, so what one has read stays true until it ends.
        """
        loop = asyncio.get_running_loop()

        def in_transaction() -> T:
            with self.engine.connect() as connection:
                lock_for_writing(connection)
                outcome = work(transaction := Transaction(connection, self._now()))
                self._notify_peers(transaction)
                try:
                    connection.commit()
                finally:  # A commit that has failed may have been stored all the same.
                    loop.call_soon_threadsafe(self.changes.publish, *transaction.topics)
            return outcome

        with _failure_as_unavailable():
            return await loop.run_in_executor(self._writer, in_transaction)

    def _notify_peers(self, transaction: Transaction) -> None:
        """PostgreSQL delivers these with the commit, so a crash cannot part the two."""
        payloads = [f"{self.name} {topic}" for topic, told in transaction.topics.items() if told]
        if payloads and self.engine.name != "sqlite":
            transaction.rows(_NOTIFY, channel=CHANGES_CHANNEL, payloads=payloads)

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
