"""The tables that this process has in memory, and the one way in which they change."""

import asyncio
from collections.abc import Callable, Iterable

from kartentisch.core.errors import BadInput
from kartentisch.server.errors import ApiError, DamagedTable, NoSuchTable, Unavailable
from kartentisch.server.live.loader import Loader
from kartentisch.server.live.room import Room
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.logs import LogAppend, LogRow, LogStore
from kartentisch.server.tables import transitions
from kartentisch.server.tables.entries import BaseEntry, Entry, RematchOpened, TableCreated
from kartentisch.server.tables.results import results_after
from kartentisch.server.tables.table import Table


class Hub:
    """The registry of loaded rooms, and the only path for writes.

    Nothing is shown or answered before it is committed. `on_active` is called when a room is
    loaded or has been asked to change, and `on_commit` for each of this process's own entries.
    """

    def __init__(
        self,
        logs: LogStore,
        loader: Loader,
        is_preparing: Callable[[str], bool],
        clock: Callable[[], float],
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self.on_active: Callable[[Room], None] = lambda _: None
        self.on_commit: Callable[[Room], None] = lambda _: None
        self._logs = logs
        self._loader = loader
        self._is_preparing = is_preparing
        self._now = clock

    async def create(self, table_id: str, entry: TableCreated, *more: Entry) -> bool:
        """Store a new table's first entries. Return False if its id or its request's key exists."""
        return await self._logs.append(self.new_log(table_id, entry, *more))

    def new_log(self, table_id: str, entry: TableCreated, *more: Entry) -> LogAppend:
        """Return a new table's log, for a transaction that stores other things with it."""
        return LogAppend(table_id, _first_rows([entry, *more], self._now()), entry.game, entry.key)

    async def read(self, table_id: str, client: ClientAddress) -> Table:
        """Return the table as it is stored. Unlike `room`, this keeps no more tables in memory."""
        if table_id in self.rooms:
            return (await self.room(table_id, client, refresh=True)).table
        return await self._loader.load(table_id, client)

    async def room(self, table_id: str, client: ClientAddress, *, refresh: bool = False) -> Room:
        """Return the table's room. With `refresh`, it has all that other processes have stored."""
        if table_id not in self.rooms:

            def loaded_meanwhile() -> Table | None:
                return other.table if (other := self.rooms.get(table_id)) else None

            table = await self._loader.load(table_id, client, already_loaded=loaded_meanwhile)
            if table_id not in self.rooms:
                self.rooms[table_id] = Room(table, self._is_preparing, self._now)
                self.on_active(self.rooms[table_id])
        room = self.rooms[table_id]
        room.used_at = self._now()
        if refresh or room.stale:
            await self.refresh(room)
        return room

    async def refresh(self, room: Room) -> bool:
        """Apply what else the log holds, and say whether the table has changed meanwhile."""
        table, version = room.table, room.table.version
        while page := await self._logs.read_page(table.id, table.version):
            for row in page:
                if room.close_reason:
                    raise room.close_reason
                if row.version > table.version:
                    self._apply_stored(room, row)
                    await asyncio.sleep(0)  # A long backlog must not hold up other tables.
        room.stale = False
        return table.version > version

    def _apply_stored(self, room: Room, row: LogRow) -> None:
        try:
            transitions.apply_stored(room.table, *row)
        except DamagedTable as error:
            self._loader.report(room.table.id, error)
            self.drop(room, error)
            raise
        room.publish()

    async def change(self, room: Room, decide: Callable[[Table], Entry | None]) -> None:
        """Store the entry that `decide` returns for the table, if any, and then apply it.

        Whenever the log turns out to be ahead, the table catches up and `decide` is asked again.
        """
        async with room.lock:
            while True:
                if room.close_reason:
                    raise room.close_reason
                try:
                    entry = decide(room.table)
                except BadInput:
                    if await self.refresh(room):
                        continue
                    raise
                if entry is None or await self._commit(room, entry):
                    break
                if not await self.refresh(room):
                    await self.compare_with_logs([room])
        self.on_active(room)

    async def compare_with_logs(self, rooms: Iterable[Room]) -> None:
        """Mark the rooms that are behind their logs, and drop those whose logs have shrunk."""
        known = {room: room.table.version for room in rooms}
        stored = await self._logs.last_versions([room.table.id for room in known])
        for room, version in known.items():
            if room.table.id not in stored:
                self.drop(room, NoSuchTable())
            elif stored[room.table.id] < version:  # The database is from an older backup.
                self.drop(room, Unavailable())
            elif stored[room.table.id] > room.table.version:
                room.stale = True

    async def _commit(self, room: Room, entry: Entry) -> bool:
        table, now = room.table, self._now()
        version = table.version + 1
        row = LogRow(version, now, entry.to_text())
        appends = [LogAppend(table.id, [row], results=results_after(table, entry))]
        if isinstance(entry, RematchOpened):
            rows = _first_rows(entry.first_entries, now)
            appends.append(LogAppend(entry.table, rows, table.game))
        try:
            stored = await self._logs.append(*appends)
        except Unavailable:
            room.stale = True
            raise
        if stored:
            if table.version < version:  # A refresh may have read the entry already.
                transitions.apply(table, entry, now)
                room.unbilled_bytes += room.publish()
            self.on_commit(room)
        return stored

    def drop(self, room: Room, reason: ApiError) -> None:
        """Forget a room that no longer fits its log, and close its sockets."""
        if self.rooms.get(room.table.id) is room:
            del self.rooms[room.table.id]
        room.close(reason)


def _first_rows(entries: Iterable[BaseEntry], now: float) -> list[LogRow]:
    return [LogRow(version, now, each.to_text()) for version, each in enumerate(entries, 1)]
