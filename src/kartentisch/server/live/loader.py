"""Builds tables from their logs, off the event loop."""

import logging
from collections.abc import Callable
from itertools import islice

from kartentisch.server.errors import DamagedTable, NoSuchTable
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.logs import ROWS_PER_PAGE, LogStore
from kartentisch.server.tables.table import Table
from kartentisch.server.tables.transitions import replay_log
from kartentisch.server.tokens import ID
from kartentisch.server.workers.cpu_pool import SHORT_JOB_MAX_BYTES, CpuPool

DAMAGE_TTL_SECONDS = 60  # After that the log is read again, in case it was repaired.
logger = logging.getLogger(__name__)


class Loader:
    """Loads tables, and reports a damaged one to the operator only once."""

    def __init__(self, logs: LogStore, cpu_pool: CpuPool, clock: Callable[[], float]) -> None:
        self._logs = logs
        self._cpu_pool = cpu_pool
        self._now = clock
        self._damaged: dict[str, tuple[int, float]] = {}  # This holds the version and the time.

    async def load(
        self,
        table_id: str,
        client: ClientAddress,
        *,
        up_to: int | None = None,
        already_loaded: Callable[[], Table | None] = lambda: None,
    ) -> Table:
        """Replay the table's log, or its first versions.

        When the queued job starts, `already_loaded` may supply the table and save the work.
        """
        version, found_at = self._damaged.get(table_id, (0, 0))
        if version and self._now() - found_at < DAMAGE_TTL_SECONDS:
            raise DamagedTable(version)
        page = await self._logs.read_page(table_id, 0) if ID.fullmatch(table_id) else []
        if not page:
            raise NoSuchTable
        complete = len(page) < ROWS_PER_PAGE
        short = complete and sum(len(str(row.entry)) for row in page) <= SHORT_JOB_MAX_BYTES
        if not short:
            page = []  # Many requests may wait in the queue, and should hold no memory.

        def replay() -> Table:
            rows = page or self._logs.read_blocking(table_id)
            return already_loaded() or replay_log(table_id, islice(rows, up_to))

        try:
            table = await self._cpu_pool.run(client, replay, short=short)
        except DamagedTable as error:
            self.report(table_id, error)
            raise
        if not table.version:
            raise NoSuchTable
        return table

    def report(self, table_id: str, error: DamagedTable) -> None:
        """Tell the operator which entry is damaged, unless they have been told."""
        version = int(error.values["version"])
        if self._damaged.get(table_id, (0, 0))[0] != version:
            # The cause's own message could hold cards, so only its kind is logged.
            cause = type(error.__cause__).__name__
            logger.error("Table %s is damaged at version %d (%s)", table_id, version, cause)
        self._damaged[table_id] = version, self._now()
