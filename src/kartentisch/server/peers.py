"""News between the processes that share a PostgreSQL database.

News may be lost, so it carries nothing that lasts: a change is only a call to read the log.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sql

from kartentisch.core.values import Json
from kartentisch.server.database import POSTGRESQL_OPTIONS, cause

CHANNEL = "kartentisch"
MOST_UNSENT = 10_000
PAUSE = 0.02  # seconds between two looks at what is to be sent
logger = logging.getLogger(__name__)


class Peers:
    """One thread with one connection listens and sends. On SQLite there is none."""

    def __init__(self, engine: sql.Engine, receive: Callable[[Json], None]) -> None:
        self.name = secrets.token_hex(4)
        self.connected = threading.Event()
        self._engine, self._receive = engine, receive
        self._unsent: list[str] = []
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """On the event loop, which then gets the news."""
        if self._engine.name != "sqlite":
            loop = asyncio.get_running_loop()
            self._thread = threading.Thread(target=self._run, args=(loop,), daemon=True)
            self._thread.start()

    def send(self, table_id: str, **news: object) -> None:
        """It must stay far below NOTIFY's limit of 8,000 bytes."""
        if self.connected.is_set() and len(self._unsent) < MOST_UNSENT:
            self._unsent.append(json.dumps({"from": self.name, "table": table_id} | news))

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        options = {**options, **POSTGRESQL_OPTIONS, "autocommit": True}
        while not self._closing.is_set():
            try:
                with psycopg.connect(*arguments, **options) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self.connected.set()
                    self._exchange(connection, loop)
            except psycopg.Error as error:
                if self.connected.is_set():
                    logger.warning("Lost touch with the other processes: %s", cause(error))
                self.connected.clear()
                self._closing.wait(1)

    def _exchange(self, connection: Any, loop: asyncio.AbstractEventLoop) -> None:
        while not self._closing.is_set():
            for notice in connection.notifies(timeout=PAUSE):
                with suppress(ValueError, TypeError, KeyError):  # anyone may notify the channel
                    news = json.loads(notice.payload)
                    if news["from"] != self.name:
                        loop.call_soon_threadsafe(self._receive, news)
            if count := len(self._unsent):
                batch = self._unsent[:count]
                del self._unsent[:count]
                statement = "SELECT pg_notify(%s, each) FROM unnest(%s::text[]) AS each"
                connection.execute(statement, (CHANNEL, batch))

    def close(self) -> None:
        """Stop listening."""
        self._closing.set()
        if self._thread:
            self._thread.join()
