"""Workers that serve their clients round-robin, so that none can hold up the others."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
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


class Runner(Protocol):
    """Does work where it does not hold up the event loop, `size` jobs at a time."""

    size: int

    def run(self, work: Callable[[], T]) -> Awaitable[T]:
        """Return the work's result."""

    def close(self) -> None:
        """Drop the jobs that have not begun."""


class Threads:
    """A runner that is a pool of threads. In a browser, the event loop does the work itself."""

    def __init__(self, name: str, size: int = 1) -> None:
        self.size, self._pool = size, ThreadPoolExecutor(size, name)

    def run(self, work: Callable[[], T]) -> Awaitable[T]:
        """Return the work's result."""
        return asyncio.get_running_loop().run_in_executor(self._pool, work)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        self._pool.shutdown(wait=False, cancel_futures=True)


class FairQueue:
    """A job waits for at most one job of each other client."""

    def __init__(self, runner: Runner, meter: Meter | None = None) -> None:
        self._runner, self._idle, self._meter = runner, runner.size, meter
        # The order of the keys is the order in which the clients are served.
        self._jobs: dict[ClientAddress, deque[tuple[Callable[[], Any], asyncio.Future[Any]]]] = {}
        self._draining: set[asyncio.Task[None]] = set()

    def submit(self, client: ClientAddress, work: Callable[[], T]) -> asyncio.Future[T]:
        """Queue the work behind this client's other jobs. Cancelling the result skips it."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.setdefault(client, deque()).append((work, result))
        if self._idle:
            self._idle -= 1
            self._draining.add(task := asyncio.create_task(self._drain()))
            task.add_done_callback(self._draining.discard)
        return result

    async def _drain(self) -> None:
        while self._jobs:
            client, jobs = next(iter(self._jobs.items()))
            work, result = jobs.popleft()
            self._send_to_back(client)
            try:
                value = None if result.done() else await self._run(client, work)
            except Exception as error:
                if not result.done():
                    result.set_exception(error)
            else:
                if not result.done():
                    result.set_result(value)
            self._send_to_back(client)  # All who came while its job ran go first.
        self._idle += 1

    def _send_to_back(self, client: ClientAddress) -> None:
        if jobs := self._jobs.pop(client, None):
            self._jobs[client] = jobs

    async def _run(self, client: ClientAddress, work: Callable[[], T]) -> T:
        if self._meter is None or client is None:
            return await self._runner.run(work)
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return work()
            finally:
                seconds = time.thread_time() - began

        self._meter.check(client)
        try:
            return await self._runner.run(timed)
        finally:
            self._meter.charge(client, seconds)

    def close(self) -> None:
        """Drop the jobs that have not begun."""
        for task in self._draining:
            task.cancel()
        self._runner.close()
