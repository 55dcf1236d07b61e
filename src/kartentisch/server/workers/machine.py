"""The seam behind which threads and processes lie, since a browser has neither."""

from typing import NamedTuple, Protocol

from kartentisch.server.workers.fair_queue import Runner


class Target(NamedTuple):
    """One level's code for one game."""

    level: str
    game: str


class Machine(Protocol):
    """What the back end needs from the place where it runs. A server's is `computer`."""

    has_write_ahead_log: bool  # SQLite needs shared memory for one.

    async def fill_cache(self, target: Target) -> None:
        """Do the part of getting the target ready that may be broken off."""

    async def load(self, target: Target) -> None:
        """Get the target ready, so that it can move at once."""

    def searcher(self, name: str, *, parallel: bool = False) -> Runner:
        """Return a runner for `expert`'s search. Its work and the results must be picklable."""

    def resident_memory(self) -> int:
        """Return the bytes of memory that the back end holds."""
