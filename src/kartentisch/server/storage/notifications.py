"""PostgreSQL's LISTEN and NOTIFY, between the processes that share a database."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from kartentisch.server.storage.database import CHANGES_CHANNEL, Database
from kartentisch.server.storage.engine import POSTGRESQL_OPTIONS
from kartentisch.server.storage.urls import cause_of

if TYPE_CHECKING:
    import psycopg

CHANNEL = "kartentisch"
MAX_UNSENT = 10_000
SECONDS_BETWEEN_SENDS = 0.02
logger = logging.getLogger(__name__)


class NotificationChannel:
    """One thread with one connection listens and sends. A payload that it sends may get lost.

    It also publishes the topics that other processes have changed, and all after an interruption.

    On SQLite, which serves one process only, the channel never connects.
    """

    def __init__(self, database: Database, receive: Callable[[str], None]) -> None:
        self.connected = threading.Event()
        self._database, self._engine, self._receive = database, database.engine, receive
        self._unsent: list[str] = []
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Begin to listen. Payloads are handed to the event loop from which this is called."""
        if self._engine.name != "sqlite":
            loop = asyncio.get_running_loop()
            self._thread = threading.Thread(target=self._run, args=(loop,), daemon=True)
            self._thread.start()

    def send(self, payload: str) -> None:
        """Queue a payload of under 8,000 bytes. PostgreSQL merges equal ones sent together."""
        if len(self._unsent) < MAX_UNSENT:
            self._unsent.append(payload)

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {**options, **POSTGRESQL_OPTIONS, "autocommit": True}
        while not self._closing.is_set():
            try:
                with psycopg.connect(*arguments, **options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}; LISTEN {CHANGES_CHANNEL}")
                    loop.call_soon_threadsafe(self._database.changes.publish_all)
                    self.connected.set()
                    self._exchange(connection, loop)
            except psycopg.Error as error:
                if self.connected.is_set():
                    logger.warning("Lost touch with the other processes: %s", cause_of(error))
                self.connected.clear()
                self._closing.wait(1)

    def _exchange(
        self, connection: "psycopg.Connection[Any]", loop: asyncio.AbstractEventLoop
    ) -> None:
        while not self._closing.is_set():
            for notification in connection.notifies(timeout=SECONDS_BETWEEN_SENDS):
                sender, _, topic = notification.payload.partition(" ")
                if notification.channel == CHANNEL:
                    loop.call_soon_threadsafe(self._receive, notification.payload)
                elif sender != self._database.name:
                    loop.call_soon_threadsafe(self._database.changes.publish, topic)
            if count := len(self._unsent):
                batch = self._unsent[:count]
                del self._unsent[:count]
                statement = "SELECT pg_notify(%s, each) FROM unnest(%s::text[]) AS each"
                connection.execute(statement, (CHANNEL, batch))

    def close(self) -> None:
        """Stop listening, and wait for the thread to end."""
        self._closing.set()
        if self._thread:
            self._thread.join()
