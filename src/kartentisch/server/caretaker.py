"""What falls due as time passes: beats, overdue bots, absent hosts, idle and old tables."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

import psutil

from kartentisch.core.values import Json
from kartentisch.server import upkeep
from kartentisch.server.hub import Hub
from kartentisch.server.refusals import NotFound, Unavailable
from kartentisch.server.room import Room
from kartentisch.server.seating import PATIENCE
from kartentisch.server.table import Table

# In seconds.
BEAT = 15
LOOK_AT_LOGS = 5
BOT_OVERDUE = 5
IDLE = 600
TIDY = 3600
QUIET = 10
LATE = 0.1  # a tick that comes this late shows that the process is overloaded

MOST_GROWTH = 600 * 2**20  # bytes

logger = logging.getLogger(__name__)


class Caretaker:
    """It ticks once a second."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._done_at = dict.fromkeys(("beat", "look", "collect"), hub.now())
        self._memory_after_collecting = _memory()

    async def keep_ticking(self) -> None:
        """Until cancelled."""
        while True:
            due = time.monotonic() + 1
            await asyncio.sleep(1)
            self._hub.overloaded = time.monotonic() - due > LATE
            try:
                await self.tick()
            except Exception:
                logger.exception("Looking after the tables failed")

    def _is_due(self, job: str, period: float, now: float) -> bool:
        if due := now - self._done_at.get(job, 0) >= period:
            self._done_at[job] = now
        return due

    async def tick(self) -> None:
        """Do what has fallen due."""
        hub, now = self._hub, self._hub.now()
        if self._is_due("beat", BEAT, now):
            hub.limits.forget_the_quiet()
            self._collect_garbage(now)
            async for room in self._rooms():
                room.tell({"type": "beat"})
                room.forget_silent_processes(now)
                if room.listeners:
                    hub.announce(room)
        with suppress(Unavailable):
            if (days := hub.settings.keep_days) and self._is_due("delete", TIDY, now):
                await hub.log.look_after(
                    partial(upkeep.delete_old_tables, before=now - days * upkeep.DAY)
                )
            if self._is_due("look", LOOK_AT_LOGS, now):
                await self._make_up_for_lost_news()
            async for room in self._rooms():
                with suppress(NotFound):
                    await self._look_after(room, now)

    async def _rooms(self) -> AsyncIterator[Room]:
        """With a pause before each, so that no move waits for the whole round."""
        for table_id in list(self._hub.rooms):
            await asyncio.sleep(0)
            if room := self._hub.rooms.get(table_id):
                yield room

    def _collect_garbage(self, now: float) -> None:
        """At a quiet moment if there is one, and before it can pile up."""
        quiet = all(now - room.used_at >= QUIET for room in self._hub.rooms.values())
        piled_up = _memory() > self._memory_after_collecting + MOST_GROWTH
        if self._is_due("collect", 0 if piled_up else TIDY if quiet else 6 * TIDY, now):
            gc.collect()
            self._memory_after_collecting = _memory()

    async def _make_up_for_lost_news(self) -> None:
        rooms = dict(self._hub.rooms)
        versions = await self._hub.log.versions(list(rooms))
        for table_id, room in rooms.items():
            if table_id not in versions:
                self._hub.drop(room)
            elif versions[table_id] > room.table.version:
                room.unsure = True

    async def _look_after(self, room: Room, now: float) -> None:
        hub, table = self._hub, room.table
        if room.unsure:
            await hub.catch_up(room)
        if now - table.turn_since >= BOT_OVERDUE:
            hub.wake_bots(room)
        if self._new_host(room, table):
            await hub.change(room, partial(self._new_host, room))
        busy = room.listeners or room.lock.locked() or (room.bots and not room.bots.done())
        if now - room.used_at >= IDLE and not busy:
            hub.rooms.pop(table.id, None)

    def _new_host(self, room: Room, table: Table) -> Json | None:
        """Only for somebody connected here, so that the processes do not contend."""
        if not table.host or room.absence(table.host, self._hub.now()) < PATIENCE:
            return None
        here = [person for person in table.people if person.id in room.connected]
        return {"kind": "host", "seat": table.seat_of(here[0])} if here else None


def _memory() -> int:
    return psutil.Process().memory_info().rss
