"""Makes the bots move when it is their turn."""

import asyncio
from contextlib import suppress
from functools import partial

from kartentisch.server.errors import AnalysisFailed, ApiError
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.room import Room
from kartentisch.server.tables import play
from kartentisch.server.tables.entries import MovePlayed
from kartentisch.server.tables.policy import policy_of
from kartentisch.server.tables.table import BEFORE_THE_START, Table
from kartentisch.server.workers.bots import BotPool, Choice

OVERLOAD_DELAY_SECONDS = 0.25
EXPLAIN_AFTER_SECONDS = 3  # No search takes this long unless it waits for others.


class BotTurns:
    """Plays the bots' turns. While the process is `overloaded`, each move is delayed."""

    def __init__(self, hub: Hub, pool: BotPool) -> None:
        self.overloaded = False
        self._hub = hub
        self._pool = pool

    @property
    def is_idle(self) -> bool:
        """Whether no bot is about to move, and the process keeps up with its work."""
        tasks = (room.bots_playing for room in self._hub.rooms.values())
        return not self.overloaded and all(task.done() for task in tasks if task)

    def wake(self, room: Room) -> None:
        """Start the room's bots, if one is on turn and none is thinking yet."""
        table = room.table
        self._pool.prepare(table)
        if table.bot_on_turn and (room.bots_playing is None or room.bots_playing.done()):
            room.bots_playing = asyncio.create_task(self._play(room))

    def tell_if_deal_ended(self, room: Room) -> None:
        """If the table's last entry has ended a deal, show the bots how it ended."""
        table, match = room.table, room.table.match
        before, after = table.cursors_by_version[-2:]
        moved_on = BEFORE_THE_START < before < after
        if match and moved_on and (after.deal > before.deal or match.is_over):
            for index, seat in enumerate(table.seats):
                self._pool.tell_deal_ended(seat.bot, index, match.deals[before.deal - 1])

    async def _play(self, room: Room) -> None:
        table = room.table
        with suppress(ApiError):  # If the database or a bot has failed, the scheduler tries again.
            while bot := table.bot_on_turn:
                if self.overloaded:
                    await asyncio.sleep(OVERLOAD_DELAY_SECONDS)
                    if bot != table.bot_on_turn:
                        continue
                version = table.version
                choice = await self._choose(room, bot)
                await self._hub.change(room, partial(_unless_outdated, choice, version))

    async def _choose(self, room: Room, bot: str) -> Choice:
        """Wait for the bot's move, and tell the table why if that takes long."""
        table = room.table
        view, seed = table.require_match().view(table.turn), policy_of(table).bot_seed
        if self._pool.is_preparing(bot, table.game):
            room.explain_delay("preparing")

        def explain_if_unexplained() -> None:
            room.explain_delay(room.delay or "busy")

        timer = asyncio.get_running_loop().call_later(EXPLAIN_AFTER_SECONDS, explain_if_unexplained)
        try:
            choice = await self._pool.choose(bot, table.id, view, seed, room.client)
        except AnalysisFailed:
            room.explain_delay("failed")
            raise
        finally:
            timer.cancel()
        room.explain_delay(None)
        return choice

    def close(self) -> None:
        """Stop all bots."""
        for room in self._hub.rooms.values():
            if room.bots_playing:
                room.bots_playing.cancel()
        self._pool.close()


def _unless_outdated(choice: Choice, version: int, table: Table) -> MovePlayed | None:
    """A bot's move is dropped if the table has changed since the bot saw it."""
    if table.version != version:
        return None
    return play.entry_for(table, choice.move, is_fallback=choice.is_fallback)
