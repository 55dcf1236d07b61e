"""The tables that this process has in memory, and the one way in which they change."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json, Move
from kartentisch.server.coaching import Coaching
from kartentisch.server.log import Line, Log
from kartentisch.server.refusals import NotFound, Unavailable
from kartentisch.server.room import Room
from kartentisch.server.seating import PATIENCE
from kartentisch.server.settings import Settings
from kartentisch.server.table import Table
from kartentisch.server.thinking import Thinkers
from kartentisch.server.tokens import TABLE_ID

BEAT = 15  # seconds, as are the next two
BOT_OVERDUE = 5
IDLE = 600

Decision = Callable[[Table], Json | None]
logger = logging.getLogger(__name__)


class Hub:
    """Nothing is shown or answered before its commit."""

    def __init__(self, settings: Settings, log: Log) -> None:
        self.settings = settings
        self.log = log
        self.now = settings.clock
        self.rooms: dict[str, Room] = {}
        self.thinkers = Thinkers(settings)
        self.coaching = Coaching(log, self.thinkers)
        self._beat_at = self.now()

    async def room(self, table_id: str, *, caught_up: bool = False) -> Room:
        """The table, loaded if need be."""
        if room := self.rooms.get(table_id):
            room.used_at = self.now()
            if caught_up or room.unsure:
                await self.catch_up(room)
            return room
        lines = await self.log.read(table_id) if TABLE_ID.fullmatch(table_id) else []
        if not lines:
            raise NotFound("no-such-table", "there is no such table")
        if table_id not in self.rooms:  # another request may have been quicker
            self.rooms[table_id] = Room(Table.of(lines), self.now())
        room = self.rooms[table_id]
        self._take_in(room, lines)
        self._wake_bots(room)
        return room

    async def catch_up(self, room: Room) -> bool:
        """Read what else the log holds, and say whether the table has changed meanwhile."""
        version = room.table.version
        self._take_in(room, await self.log.read(room.table.id, version))
        room.unsure = False
        return room.table.version > version

    def _take_in(self, room: Room, lines: list[Line]) -> None:
        for line in lines:
            if line.version == room.table.version + 1:
                room.apply(line, self.now())

    async def change(self, room: Room, decide: Decision) -> None:
        """Store what `decide` makes of the table, and ask it again whenever the log is ahead.

        It may give None, to change nothing. Under `opens` it may list a new table's entries.
        """
        async with room.lock:
            while True:
                try:
                    entry = decide(room.table)
                except BadInput:
                    if await self.catch_up(room):
                        continue
                    raise
                if entry is None or await self._store(room, entry):
                    break
                await self.catch_up(room)
        self._wake_bots(room)

    async def _store(self, room: Room, entry: Json) -> bool:
        line = Line(room.table.id, room.table.version + 1, self.now(), entry)
        opened = enumerate(entry.pop("opens", ()), 1)
        others = [Line(entry["table"], version, line.at, each) for version, each in opened]
        try:
            stored = await self.log.append(line, *others)
        except Unavailable:
            room.unsure = True
            raise
        if stored:
            self._take_in(room, [line])
        return stored

    def _wake_bots(self, room: Room) -> None:
        self.thinkers.prepare(room.table.bots, room.table.game)
        if room.table.bot_on_turn and (room.bots is None or room.bots.done()):
            room.bots = asyncio.create_task(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        table = room.table
        with suppress(Unavailable):  # the bot is then overdue, and tried again
            while bot := table.bot_on_turn:
                match, version = table.started(), table.version
                move = await self.thinkers.choose(bot, table.id, match.view(match.turn))
                await self.change(room, partial(_bot_move, move, version))

    async def tick(self) -> None:
        """Do what has fallen due."""
        now = self.now()
        beat = now - self._beat_at >= BEAT
        if beat:
            self._beat_at = now
        for room in list(self.rooms.values()):
            if beat:
                room.tell({"type": "beat"})
            with suppress(Unavailable):
                await self._look_after(room, now)

    async def _look_after(self, room: Room, now: float) -> None:
        table = room.table
        if room.unsure:
            await self.catch_up(room)
        if now - table.turn_since >= BOT_OVERDUE:
            self._wake_bots(room)
        if self._new_host(room, table):
            await self.change(room, partial(self._new_host, room))
        busy = room.listeners or room.lock.locked() or (room.bots and not room.bots.done())
        if now - room.used_at >= IDLE and not busy:
            self.rooms.pop(table.id, None)

    def _new_host(self, room: Room, table: Table) -> Json | None:
        if table.host and room.absence(table.host, self.now()) >= PATIENCE and room.present:
            return {"kind": "host", "seat": room.present[0]}
        return None

    async def keep_ticking(self) -> None:
        """Until cancelled."""
        while True:
            await asyncio.sleep(1)
            try:
                await self.tick()
            except Exception:
                logger.exception("Looking after the tables failed")

    async def close(self) -> None:
        """Stop the bots, and finish what is being written."""
        for room in self.rooms.values():
            if room.bots:
                room.bots.cancel()
        self.coaching.close()
        self.thinkers.close()
        await self.log.close()


def _bot_move(move: Move, version: int, table: Table) -> Json | None:
    """Dropped unless the table is still as the bot saw it."""
    return {"kind": "move"} | table.started().plan(move) if table.version == version else None
