"""One socket's subscription to a table, with the messages that wait to be sent on it."""

import asyncio
from collections import deque
from enum import Enum, auto

from kartentisch.server.errors import ApiError
from kartentisch.server.tables.table import Credential, Person

MAX_BACKLOG_BYTES = (
    64 * 1024
)  # This counts the bytes that the connection's own buffers cannot take.


class Marker(Enum):
    """Something to do, in between the messages."""

    CATCH_UP = auto()  # The next update is too long to build on the event loop.


class Subscriber:
    """A socket's outbox. `version` is the last one sent, and `person` is None for a spectator."""

    def __init__(self, person: Person | None, credential: Credential | None, version: int) -> None:
        self.person, self.credential = person, credential
        self.version = version
        self.catching_up = False
        self.dropped = asyncio.Event()
        self._outbox: deque[str | Marker | ApiError] = deque()
        self._backlog = 0
        self._filled = asyncio.Event()

    def send(self, message: str) -> None:
        """Queue a message. This never waits: a client that does not read is dropped instead."""
        if self._backlog > MAX_BACKLOG_BYTES:
            self._outbox.clear()
            self.dropped.set()
        else:
            self._backlog += len(message)
            self._put(message)

    def request_catch_up(self) -> None:
        """Have the socket's own task fetch the next update."""
        self.catching_up = True
        self._put(Marker.CATCH_UP)

    def close(self, reason: ApiError) -> None:
        """Close the socket once the waiting messages are sent."""
        self._put(reason)

    def _put(self, item: str | Marker | ApiError) -> None:
        self._outbox.append(item)
        self._filled.set()

    async def next_item(self) -> str | Marker:
        """Wait for the next thing to send or do. If that is to close, raise the reason."""
        while not self._outbox:
            self._filled.clear()
            await self._filled.wait()
        item = self._outbox.popleft()
        if isinstance(item, ApiError):
            raise item
        if isinstance(item, str):
            self._backlog -= len(item)
        return item
