"""Builds tables from their logs, off the event loop."""

import logging
from collections.abc import Callable
from itertools import islice

from kartentisch.server.errors import DamagedTable, NoSuchTable
from kartentisch.server.settings import Client
from kartentisch.server.storage.logs import ROWS_A_PAGE, LogStore
from kartentisch.server.tables.table import Table
from kartentisch.server.tables.tokens import TABLE_ID
from kartentisch.server.tables.transitions import replay_log
from kartentisch.server.workers.replays import LARGEST_SHORT_INPUT, Replays

SECONDS_DAMAGE_IS_REMEMBERED = 60  # After that the log is read again, in case it was repaired.
logger = logging.getLogger(__name__)


class Loader:
    """A damaged table is reported to the host once, however often somebody asks for it."""

    def __init__(self, logs: LogStore, replays: Replays, clock: Callable[[], float]) -> None:
        self._logs = logs
        self._replays = replays
        self._now = clock
        self._damaged: dict[str, tuple[int, float]] = {}  # This holds the version and the time.

    async def load(
        self,
        table_id: str,
        client: Client,
        *,
        up_to: int | None = None,
        already_loaded: Callable[[], Table | None] = lambda: None,
    ) -> Table:
        """Replay the table's log, or its first versions.

        When it is the client's turn, `already_loaded` may supply the table and save the work.
        """
        version, found_at = self._damaged.get(table_id, (0, 0))
        if version and self._now() - found_at < SECONDS_DAMAGE_IS_REMEMBERED:
            raise DamagedTable(version)
        page = await self._logs.read_page(table_id, 0) if TABLE_ID.fullmatch(table_id) else []
        if not page:
            raise NoSuchTable
        complete = len(page) < ROWS_A_PAGE
        short = complete and sum(len(str(row.entry)) for row in page) <= LARGEST_SHORT_INPUT
        if not short:
            page = []  # Many requests may wait for their turn, and should hold no memory.

        def replay() -> Table:
            rows = page or self._logs.read_blocking(table_id)
            return already_loaded() or replay_log(table_id, islice(rows, up_to))

        try:
            table = await self._replays.run(client, replay, short=short)
        except DamagedTable as error:
            self.report(table_id, error)
            raise
        if not table.version:
            raise NoSuchTable
        return table

    def report(self, table_id: str, error: DamagedTable) -> None:
        """Tell the host which entry is damaged, unless they have been told."""
        version = int(error.values["version"])
        if self._damaged.get(table_id, (0, 0))[0] != version:
            # The cause's own message could hold cards, so only its kind is logged.
            cause = type(error.__cause__).__name__
            logger.error("Table %s is damaged at version %d (%s)", table_id, version, cause)
        self._damaged[table_id] = version, self._now()
