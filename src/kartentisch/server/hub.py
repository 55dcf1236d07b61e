"""The tables that this process has in memory, and the one way in which they change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json, Move
from kartentisch.server.coaching import Coaching
from kartentisch.server.limits import Limits
from kartentisch.server.log import Line, Log
from kartentisch.server.peers import Peers
from kartentisch.server.refusals import NotFound, Unavailable
from kartentisch.server.room import Room
from kartentisch.server.settings import Settings
from kartentisch.server.table import Table
from kartentisch.server.thinking import Thinkers
from kartentisch.server.tokens import TABLE_ID

SECONDS_BOTS_GIVE_WAY = 0.25

_NO_SUCH_TABLE = partial(NotFound, "no-such-table", "there is no such table")
Decision = Callable[[Table], Json | None]


class Hub:
    """Nothing is shown or answered before its commit."""

    def __init__(self, settings: Settings, log: Log) -> None:
        self.settings = settings
        self.log = log
        self.now = settings.clock
        self.rooms: dict[str, Room] = {}
        self.thinkers = Thinkers(settings)
        self.limits = Limits(self.now)
        self.coaching = Coaching(log, self.thinkers, self.limits)
        self.peers = Peers(log.engine, self._hear)
        self.overloaded = False
        self._reading: set[asyncio.Task[None]] = set()

    async def room(self, table_id: str, *, caught_up: bool = False) -> Room:
        """The table, loaded if need be."""
        if room := self.rooms.get(table_id):
            room.used_at = self.now()
            if caught_up or room.unsure:
                await self.catch_up(room)
            return room
        lines = await self.log.read(table_id) if TABLE_ID.fullmatch(table_id) else []
        if not lines:
            raise _NO_SUCH_TABLE()
        if table_id not in self.rooms:  # another request may have been quicker
            self.rooms[table_id] = Room(Table.of(lines), self.now())
        room = self.rooms[table_id]
        self._take_in(room, lines)
        self.wake_bots(room)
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
                if not await self.catch_up(room) and not await self.log.versions([room.table.id]):
                    self.drop(room)
                    raise _NO_SUCH_TABLE()
        self.wake_bots(room)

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
            self.peers.send(line.table_id, version=line.version)
        return stored

    def wake_bots(self, room: Room) -> None:
        """Let them play, if one is on turn and none is thinking."""
        self.thinkers.prepare(room.table.bots, room.table.game)
        if room.table.bot_on_turn and (room.bots is None or room.bots.done()):
            room.bots = asyncio.create_task(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        table = room.table
        with suppress(Unavailable, NotFound):  # the bot is then overdue, and tried again
            while bot := table.bot_on_turn:
                if self.overloaded:
                    await asyncio.sleep(SECONDS_BOTS_GIVE_WAY)
                    if bot != table.bot_on_turn:
                        continue
                match, version = table.started(), table.version
                move = await self.thinkers.choose(
                    bot, table.id, match.view(match.turn), self.overloaded
                )
                await self.change(room, partial(_bot_move, move, version))

    def announce(self, room: Room) -> None:
        """Tell the other processes who is connected here."""
        self.peers.send(room.table.id, people=room.connected)

    def react(self, room: Room, reaction: Json) -> None:
        """Pass a reaction on to everyone at the table."""
        room.tell(reaction)
        self.peers.send(room.table.id, reaction=reaction)

    def _hear(self, news: Json) -> None:
        room = self.rooms.get(news["table"])
        if room is None:
            return
        if "reaction" in news:
            room.tell(news["reaction"])
        if "people" in news and room.hear_of(news["from"], news["people"], self.now()):
            self.announce(room)
        if news.get("version", 0) > room.table.version:
            room.unsure = True
            task = asyncio.create_task(self.catch_up_if_possible(room))
            self._reading.add(task)
            task.add_done_callback(self._reading.discard)

    async def catch_up_if_possible(self, room: Room) -> None:
        """If the database fails, the room stays unsure and is tried again."""
        with suppress(Unavailable):
            await self.catch_up(room)

    def drop(self, room: Room) -> None:
        """Forget a table that has been deleted."""
        self.rooms.pop(room.table.id, None)
        room.close()

    async def close(self) -> None:
        """Stop the bots, and finish what is being written."""
        for task in (*self._reading, *(room.bots for room in self.rooms.values() if room.bots)):
            task.cancel()
        self.coaching.close()
        self.thinkers.close()
        await asyncio.to_thread(self.peers.close)
        await self.log.close()


def _bot_move(move: Move, version: int, table: Table) -> Json | None:
    """Dropped unless the table is still as the bot saw it."""
    return table.plan(move) if table.version == version else None
