"""The machine of a browser, in which a second worker stands for all threads and processes."""

import pickle
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from kartentisch.bots.levels import warm_up
from kartentisch.server.workers.machine import Target

T = TypeVar("T")


class Browser:
    """`search` hands a job to `search.run` in the other worker, which does one at a time."""

    has_write_ahead_log = False
    size = 1

    def __init__(self, search: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._search = search

    async def fill_cache(self, target: Target) -> None:
        """The site has brought all its code along."""

    async def load(self, target: Target) -> None:
        """Start the search's worker. A quick bot's first move loads all that it needs."""
        if target.level == "expert":
            await self.run(partial(warm_up, *target))

    def searcher(self, name: str, *, parallel: bool = False) -> "Browser":
        """All searches share the one worker."""
        return self

    async def run(self, work: Callable[[], T]) -> T:
        """Return the work's result, from the other worker."""
        result: T
        result, error = pickle.loads(await self._search(pickle.dumps(work)))
        if error:
            raise error
        return result

    def close(self) -> None:
        """The page ends both workers."""

    def resident_memory(self) -> int:
        """A browser does not tell."""
        return 0
