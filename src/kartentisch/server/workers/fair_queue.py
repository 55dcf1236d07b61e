"""A worker thread that serves its clients round-robin, so that none can hold up the others."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

from kartentisch.server.settings import ClientAddress

T = TypeVar("T")


class Meter(Protocol):
    """Keeps account of the processor time that each client has used."""

    def check(self, client: ClientAddress) -> None:
        """Raise an error if the client has used up its allowance."""

    def charge(self, client: ClientAddress, amount: float) -> None:
        """Note that the client has used so many seconds."""


class FairQueue:
    """Runs one job at a time. A job waits for at most one job of each other client."""

    def __init__(self, name: str, meter: Meter | None = None) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._meter = meter
        # The order of the keys is the order in which the clients are served.
        self._jobs: dict[ClientAddress, deque[tuple[Callable[[], Any], asyncio.Future[Any]]]] = {}
        self._draining: asyncio.Task[None] | None = None

    def submit(self, client: ClientAddress, work: Callable[[], T]) -> asyncio.Future[T]:
        """Queue the work behind this client's other jobs. Cancelling the result skips it."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.setdefault(client, deque()).append((work, result))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return result

    async def _drain(self) -> None:
        while self._jobs:
            client, jobs = next(iter(self._jobs.items()))
            work, result = jobs.popleft()
            try:
                value = None if result.done() else await self._run(client, work)
            except Exception as error:
                if not result.done():
                    result.set_exception(error)
            else:
                if not result.done():
                    result.set_result(value)
            # The client goes to the back only now, behind all who came while its job ran.
            del self._jobs[client]
            if jobs:
                self._jobs[client] = jobs

    async def _run(self, client: ClientAddress, work: Callable[[], T]) -> T:
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        if self._meter:
            self._meter.check(client)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, timed)
        finally:
            if self._meter:
                self._meter.charge(client, seconds)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        if self._draining:
            self._draining.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
