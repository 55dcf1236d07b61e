"""Runs work that grows with a request or a log off the event loop, and charges the client."""

from collections.abc import Callable
from typing import TypeVar

from kartentisch.server.settings import ClientAddress
from kartentisch.server.workers.fair_queue import FairQueue, Meter, Threads

T = TypeVar("T")
SHORT_JOB_MAX_BYTES = 8 * 1024  # A log or record of this size takes a few milliseconds.


class CpuPool:
    """Two fair queues. Short jobs have their own, so that they never wait for a long one."""

    def __init__(self, meter: Meter) -> None:
        self._short = FairQueue(Threads("short-jobs"), meter)
        self._long = FairQueue(Threads("long-jobs"), meter)

    async def run(self, client: ClientAddress, work: Callable[[], T], *, short: bool) -> T:
        """Queue the work, and return its result."""
        return await (self._short if short else self._long).submit(client, work)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        self._short.close()
        self._long.close()
