"""Work that grows with a log or a record. It runs off the event loop, and is charged for."""

from collections.abc import Callable
from typing import TypeVar

from kartentisch.server.settings import Client
from kartentisch.server.workers.fair_queue import FairQueue, Meter

T = TypeVar("T")
LARGEST_SHORT_INPUT = 8 * 1024  # So many bytes of log or record replay in a few milliseconds.


class Replays:
    """Short jobs have a queue of their own, so that they never wait for a long one."""

    def __init__(self, meter: Meter) -> None:
        self._short = FairQueue("short-replays", meter)
        self._long = FairQueue("long-replays", meter)

    async def run(self, client: Client, work: Callable[[], T], *, short: bool) -> T:
        """Return the work's result, once it has been this client's turn."""
        return await (self._short if short else self._long).submit(client, work)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        self._short.close()
        self._long.close()
