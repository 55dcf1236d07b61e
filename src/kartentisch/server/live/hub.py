"""The tables that this process has in memory, and the one way in which they change."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

from kartentisch.core.errors import BadInput
from kartentisch.server.errors import ApiError, DamagedTable, NoSuchTable, Unavailable
from kartentisch.server.live import seats
from kartentisch.server.live.loader import Loader
from kartentisch.server.live.room import Room
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.logs import LogAppend, LogRow, LogStore, insert_rows
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import transitions
from kartentisch.server.tables.entries import Entry, HintGiven, MovePlayed
from kartentisch.server.tables.table import Table

RETRY_SECONDS = 5

Follower = Callable[[Transaction, Table, Entry], None]
"""Stores what follows from an entry, in its transaction. It gets the table as it was before."""


class Hub:
    """The registry of loaded rooms, and the only path for writes.

    Nothing is shown or answered before it is committed. `on_active` is called when a room is
    loaded or has been asked to change, and `on_commit` for each of this process's own entries.
    The `followers` see every entry but a hint and a move in the middle of a deal.
    """

    def __init__(
        self,
        database: Database,
        logs: LogStore,
        loader: Loader,
        is_preparing: Callable[[str], bool],
        clock: Callable[[], float],
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self.followers: list[Follower] = [seats.follow]
        self.on_active: Callable[[Room], None] = lambda _: None
        self.on_commit: Callable[[Room], None] = lambda _: None
        self._database, self._logs, self._loader = database, logs, loader
        self._is_preparing = is_preparing
        self._now = clock
        self._tasks: set[asyncio.Task[None]] = set()

    def notice_change(self, table_id: str, *, wakes_bots: bool = True) -> None:
        """Have a loaded table catch up with a log that somebody else has changed or deleted."""
        if room := self.rooms.get(table_id):
            room.notices += 1
            if wakes_bots:
                self.wake(table_id)
            else:
                self.in_background(self.refresh(room))

    def wake(self, table_id: str) -> None:
        """Load a table in the background, so that its bots play."""

        async def load() -> None:
            while True:
                try:
                    return self.on_active(await self.room(table_id, None))
                except Unavailable:
                    await asyncio.sleep(RETRY_SECONDS)

        self.in_background(load())

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        """Run work that nobody waits for, and whose refusal does no harm."""

        async def run() -> None:
            with suppress(ApiError):
                await work

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has begun.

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
        if room.stale:
            await self.compare_with_logs([room])
        if refresh or room.stale:
            await self.refresh(room)
        if room.close_reason:
            raise room.close_reason
        return room

    async def refresh(self, room: Room) -> bool:
        """Apply what else the log holds, and say whether the table has changed meanwhile."""
        table, version = room.table, room.table.version
        notices = room.notices
        while page := await self._logs.read_page(table.id, table.version):
            for row in page:
                if room.close_reason:
                    raise room.close_reason
                if row.version > table.version:
                    self._apply_stored(room, row)
                    await asyncio.sleep(0)  # A long backlog must not hold up other tables.
        room.notices_heeded = max(room.notices_heeded, notices)
        return table.version > version

    def _apply_stored(self, room: Room, row: LogRow) -> None:
        try:
            transitions.apply_stored(room.table, *row)
        except DamagedTable as error:
            self._loader.report(room.table.id, error)
            self.drop(room, error)
            raise
        room.publish()

    async def change(
        self, room: Room, decide: Callable[[Table], Entry | None], also: Follower | None = None
    ) -> None:
        """Store the entry that `decide` returns for the table, if any, and then apply it.

        Whenever the log turns out to be ahead, the table catches up and `decide` is asked again.
        `also` runs in the entry's transaction, and may refuse it.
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
                if entry is None or await self._commit(room, entry, also):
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
                room.notices += 1

    async def _commit(self, room: Room, entry: Entry, also: Follower | None) -> bool:
        table, now = room.table, self._now()
        version = table.version + 1
        append = LogAppend(table.id, [LogRow(version, now, entry.to_text())])

        def append_and_follow(transaction: Transaction) -> bool:
            if stored := insert_rows(transaction.connection, append):
                for follower in [also, *self.followers] if also else self.followers:
                    follower(transaction, table, entry)
            return stored

        try:
            if _has_consequences(entry):
                stored = await self._database.change(append_and_follow)
            else:
                stored = await self._logs.append(append)
        except Unavailable:
            room.notices += 1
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

    def close(self) -> None:
        """Stop the background work."""
        for task in self._tasks:
            task.cancel()


def _has_consequences(entry: Entry) -> bool:
    if isinstance(entry, MovePlayed):
        return bool(entry.cards or entry.results)
    return not isinstance(entry, HintGiven)
