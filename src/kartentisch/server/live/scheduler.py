"""Periodic work: heartbeats, overdue bots, absent hosts, and idle and old tables."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial

from kartentisch.server import topics
from kartentisch.server.errors import ApiError, Unavailable
from kartentisch.server.live.bot_turns import BotTurns
from kartentisch.server.live.garbage import GarbageCollector
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.peers import Peers
from kartentisch.server.live.room import Room
from kartentisch.server.settings import Settings
from kartentisch.server.storage import admin
from kartentisch.server.storage.database import Database
from kartentisch.server.tables import host, seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import Beat
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.machine import Machine

SECONDS_BETWEEN_BEATS = 15
SECONDS_BETWEEN_POLLS = 5
SECONDS_BETWEEN_DELETIONS = 3600
BOT_RETRY_SECONDS = 5
GC_QUIET_SECONDS = 10
EVICT_AFTER_SECONDS = 600
MAX_LOOP_LAG_SECONDS = 0.1  # A timer that fires later than this means overload.
ROOMS_BETWEEN_PAUSES = 20

logger = logging.getLogger(__name__)


class Scheduler:
    """Runs the periodic jobs."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        hub: Hub,
        bots: BotTurns,
        peers: Peers,
        machine: Machine,
    ) -> None:
        self._settings, self._database = settings, database
        self._hub, self._bots, self._peers = hub, bots, peers
        self._now = settings.clock
        self._done_at = dict.fromkeys(("beat", "poll"), self._now())
        self._running: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._garbage = GarbageCollector(self._now(), machine.resident_memory)
        self._tunnel_was_open = True
        self._jobs = self._beat, self._watch_tunnel, self._delete_old_tables, self._maintain_rooms

    async def run(self) -> None:
        """Do each job once a second, until cancelled. A slow database never delays a heartbeat."""
        await asyncio.gather(*(self._repeat(job) for job in self._jobs))

    async def tick(self) -> None:
        """Do each job once."""
        for job in self._jobs:
            await self._do(job)

    async def _do(self, job: Callable[[float], Awaitable[None]]) -> None:
        async with self._running[job]:
            with suppress(Unavailable):
                await job(self._now())

    async def _repeat(self, job: Callable[[float], Awaitable[None]]) -> None:
        while True:
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            if job == self._beat:  # The other jobs wait for the database, and so tick unevenly.
                self._bots.overloaded = time.monotonic() - due > MAX_LOOP_LAG_SECONDS
            try:
                await self._do(job)
            except Exception:
                logger.exception("The periodic work failed")

    def _is_due(self, job: str, period: float, now: float) -> bool:
        if due := now - self._done_at.get(job, 0) >= period:
            self._done_at[job] = now
        return due

    async def _rooms(self) -> AsyncIterator[Room]:
        """Yield the rooms with pauses in between, so that no move waits for the whole round."""
        for index, table_id in enumerate(list(self._hub.rooms)):
            if index % ROOMS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
            if room := self._hub.rooms.get(table_id):
                yield room

    async def _beat(self, now: float) -> None:
        if not self._is_due("beat", SECONDS_BETWEEN_BEATS, now):
            return
        rooms = self._hub.rooms.values()
        quiet = all(now - room.used_at >= GC_QUIET_SECONDS for room in rooms)
        self._garbage.collect_if_due(now, quiet)
        self._database.changes.publish(topics.BEAT)
        self._peers.groups.beat()
        async for room in self._rooms():
            room.broadcast(Beat(type="beat"))
            room.presence.expire_reports(now)
            room.announce_presence()
            if room.subscribers:
                self._peers.share_presence(room)

    async def _watch_tunnel(self, _: float) -> None:
        is_open = self._settings.tunnel_is_open
        if is_open and is_open() != self._tunnel_was_open:
            self._tunnel_was_open = not self._tunnel_was_open
            self._database.changes.publish(topics.INFO)

    async def _delete_old_tables(self, now: float) -> None:
        days = self._settings.keep_days
        if days and self._is_due("delete", SECONDS_BETWEEN_DELETIONS, now):
            before = now - days * admin.DAY
            await self._database.run(partial(admin.delete_old_tables, before=before))

    async def _maintain_rooms(self, now: float) -> None:
        if self._is_due("poll", SECONDS_BETWEEN_POLLS, now):
            # This makes up for notifications from other processes that got lost.
            await self._hub.compare_with_logs(self._hub.rooms.values())
        async for room in self._rooms():
            try:
                await self._maintain_room(room, now)
            except Unavailable:
                raise
            except ApiError:
                continue  # This table is deleted or damaged, and the others go on.

    async def _maintain_room(self, room: Room, now: float) -> None:
        if room.stale:
            await self._hub.refresh(room)
        if now - room.table.turn_since >= BOT_RETRY_SECONDS:
            self._bots.wake(room)
        if self._entry_for_absent_host(room, room.table):
            await self._hub.change(room, partial(self._entry_for_absent_host, room))
        bots_busy = room.bots_playing and not room.bots_playing.done()
        busy = room.subscribers or room.lock.locked() or bots_busy
        if now - room.used_at >= EVICT_AFTER_SECONDS and not busy:
            self._hub.rooms.pop(room.table.id, None)

    def _entry_for_absent_host(self, room: Room, table: Table) -> Entry | None:
        """Return what an absent host makes necessary: another host, or an admission."""
        now, local = self._now(), room.presence.local
        all_is_well = table.host is table.lasting_host and table.host and table.host.id in local
        if not local or (all_is_well and not any(seat.bot and seat.person for seat in table.seats)):
            return None
        absences = {person: room.presence.absence(person.id, now) for person in table.people}
        connected = [person for person in table.people if person.id in local]
        new_host = host.lend_or_return_role(table, connected, absences, now)
        return new_host or seating.auto_admit(table)
