"""Chooses the moment for a full garbage collection, which stops every table while it lasts."""

import gc
from collections.abc import Callable

QUIET_INTERVAL_SECONDS = 120
BUSY_INTERVAL_SECONDS = 300
MAX_GROWTH_BYTES = 200 * 2**20  # This many bytes of growth force a collection.


def collect_only_young_objects() -> None:
    """Freeze the objects that exist, and leave the older generations to `GarbageCollector`."""
    gc.freeze()
    gc.set_threshold(20_000, 10**9, 10**9)


class GarbageCollector:
    """Collects at a quiet moment if there is one, and in any case before garbage piles up."""

    def __init__(self, now: float, resident_memory: Callable[[], int]) -> None:
        self._collected_at, self._memory = now, resident_memory
        self._memory_afterwards = resident_memory()

    def collect_if_due(self, now: float, quiet: bool) -> None:
        """Collect if enough time has passed, or if memory has grown a lot."""
        overdue = now - self._collected_at >= (
            QUIET_INTERVAL_SECONDS if quiet else BUSY_INTERVAL_SECONDS
        )
        if overdue or self._memory() > self._memory_afterwards + MAX_GROWTH_BYTES:
            gc.collect()
            self._collected_at, self._memory_afterwards = now, self._memory()
