"""Periodic work: heartbeats, overdue bots, absent hosts, and idle and old tables."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from kartentisch.server.errors import ApiError, NoSuchTable, Unavailable
from kartentisch.server.live.bot_turns import BotTurns
from kartentisch.server.live.garbage import GarbageCollector
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.peers import Peers
from kartentisch.server.live.room import Room
from kartentisch.server.settings import Settings
from kartentisch.server.storage import admin
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.logs import LogStore
from kartentisch.server.tables import host, seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import Beat
from kartentisch.server.tables.table import Table

SECONDS_BETWEEN_BEATS = 15
SECONDS_BETWEEN_POLLS = 5
SECONDS_BETWEEN_DELETIONS = 3600
SECONDS_UNTIL_A_BOT_IS_OVERDUE = 5
SECONDS_UNTIL_QUIET = 10
SECONDS_UNTIL_IDLE = 600
SECONDS_LATE_UNDER_OVERLOAD = 0.1

logger = logging.getLogger(__name__)


class Scheduler:
    """Looks once a second for what has fallen due."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        logs: LogStore,
        hub: Hub,
        bots: BotTurns,
        peers: Peers,
    ) -> None:
        self._settings, self._database, self._logs = settings, database, logs
        self._hub, self._bots, self._peers = hub, bots, peers
        self._now = settings.clock
        self._done_at = dict.fromkeys(("beat", "poll"), self._now())
        self._garbage = GarbageCollector(self._now())

    async def run(self) -> None:
        """Tick until cancelled."""
        while True:
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            self._bots.overloaded = time.monotonic() - due > SECONDS_LATE_UNDER_OVERLOAD
            try:
                await self.tick()
            except Exception:
                logger.exception("The periodic work failed")

    async def tick(self) -> None:
        """Do all that has fallen due."""
        now = self._now()
        if self._is_due("beat", SECONDS_BETWEEN_BEATS, now):
            await self._beat(now)
        with suppress(Unavailable):
            days = self._settings.keep_days
            if days and self._is_due("delete", SECONDS_BETWEEN_DELETIONS, now):
                before = now - days * admin.DAY
                await self._database.run(partial(admin.delete_old_tables, before=before))
            if self._is_due("poll", SECONDS_BETWEEN_POLLS, now):
                await self._poll_versions()
            async for room in self._rooms():
                try:
                    await self._look_after(room, now)
                except Unavailable:
                    raise
                except ApiError:
                    continue  # This table is deleted or damaged, and the others go on.

    def _is_due(self, job: str, period: float, now: float) -> bool:
        if due := now - self._done_at.get(job, 0) >= period:
            self._done_at[job] = now
        return due

    async def _rooms(self) -> AsyncIterator[Room]:
        """Yield the rooms with a pause before each, so that no move waits for the whole round."""
        for table_id in list(self._hub.rooms):
            await asyncio.sleep(0)
            if room := self._hub.rooms.get(table_id):
                yield room

    async def _beat(self, now: float) -> None:
        rooms = self._hub.rooms.values()
        quiet = all(now - room.used_at >= SECONDS_UNTIL_QUIET for room in rooms)
        self._garbage.collect_if_due(now, quiet)
        async for room in self._rooms():
            room.broadcast(Beat(type="beat"))
            room.attendance.expire_reports(now)
            room.announce_presence()
            if room.subscribers:
                self._peers.share_attendance(room)

    async def _poll_versions(self) -> None:
        """Make up for notices from other processes that got lost."""
        rooms = dict(self._hub.rooms)
        versions = await self._logs.last_versions(list(rooms))
        for table_id, room in rooms.items():
            if table_id not in versions:
                self._hub.drop(room, NoSuchTable())
            elif versions[table_id] > room.table.version:
                room.stale = True

    async def _look_after(self, room: Room, now: float) -> None:
        if room.stale:
            await self._hub.refresh(room)
        if now - room.table.turn_since >= SECONDS_UNTIL_A_BOT_IS_OVERDUE:
            self._bots.wake(room)
        if self._stand_in_for_host(room, room.table):
            await self._hub.change(room, partial(self._stand_in_for_host, room))
        bots_busy = room.bots_playing and not room.bots_playing.done()
        busy = room.subscribers or room.lock.locked() or bots_busy
        if now - room.used_at >= SECONDS_UNTIL_IDLE and not busy:
            self._hub.rooms.pop(room.table.id, None)

    def _stand_in_for_host(self, room: Room, table: Table) -> Entry | None:
        """Return what an absent host makes necessary: another host, or an admission."""
        now, here = self._now(), room.attendance.here
        all_is_well = table.host is table.owner and table.host and table.host.id in here
        if not here or (all_is_well and not any(seat.bot and seat.person for seat in table.seats)):
            return None
        absences = {person: room.attendance.absence(person.id, now) for person in table.people}
        connected = [person for person in table.people if person.id in here]
        new_host = host.replace_or_restore(table, connected, absences, now)
        return new_host or seating.admit_unattended(table, absences)
