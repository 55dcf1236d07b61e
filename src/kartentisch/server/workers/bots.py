"""Asks bots for their moves, off the event loop. No level ever moves in the place of another."""

import logging
import secrets
from functools import partial
from typing import NamedTuple

from kartentisch.bots import bot
from kartentisch.bots.loading import fault
from kartentisch.core.values import Move, View
from kartentisch.match.deal import Deal
from kartentisch.server.errors import AnalysisFailed
from kartentisch.server.settings import ClientAddress, Settings
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.custom_bot import CustomBot
from kartentisch.server.workers.fair_queue import FairQueue, Threads
from kartentisch.server.workers.machine import Machine

FALLBACK = "casual"
logger = logging.getLogger(__name__)


class Choice(NamedTuple):
    """A legal move. It `is_fallback` if a custom bot has failed, and `casual` has moved for it."""

    move: Move
    is_fallback: bool = False


class BotPool:
    """Chooses bots' moves. Built-in bots run in threads, and each custom bot in a process."""

    def __init__(self, settings: Settings, compiler: Compiler, machine: Machine) -> None:
        self._compiler = compiler
        self._seed = secrets.randbits(63)
        self._quick = FairQueue(Threads("bots"))
        self._searching = FairQueue(machine.searcher("search", parallel=True))
        timeout = settings.custom_bot_timeout
        self._custom = {
            name: CustomBot(spec, timeout) for name, spec in settings.custom_bots.items()
        }

    def prepare(self, table: Table) -> None:
        """Get the table's bots ready in the background, before those of games that nobody plays."""
        for level in {table.bots, *(seat.bot or "" for seat in table.seats)}:
            self._compiler.request(level, table.game)
        self._compiler.prefer(table.game)

    def is_preparing(self, name: str, game: str) -> bool:
        """Whether the bot is still being got ready."""
        return name not in self._custom and self._compiler.is_pending(name, game)

    async def choose(
        self, name: str, table_id: str, view: View, seed: int | None, client: ClientAddress
    ) -> Choice:
        """Return the bot's move, however long that takes. With a seed, it follows from the view.

        If a built-in level fails, this raises `AnalysisFailed`, and the table waits.
        """
        if name not in self._custom or seed is not None:
            return Choice(await self.move_of_level(name, view, seed, client))
        try:
            return Choice(await self._custom[name].choose(table_id, view))
        except Exception as error:
            # The table's id stays out of the log, since it is an invitation.
            place = f"deal {view.deal}, event {len(view.history)}, seat {view.seat}"
            message = "The bot %s failed in %s, so %s moves: %s"
            logger.warning(message, name, place, FALLBACK, fault(error))
            return Choice(await self.move_of_level(FALLBACK, view, seed, client), is_fallback=True)

    async def move_of_level(
        self, level: str, view: View, seed: int | None, client: ClientAddress
    ) -> Move:
        """Return a built-in bot's move, or raise `AnalysisFailed`."""
        try:
            await self._compiler.wait_for(level, view.game)
        except RuntimeError:
            raise AnalysisFailed from None  # The compiler has logged why.
        queue = self._searching if level == "expert" else self._quick
        try:
            player = bot(level, self._seed if seed is None else seed)
            return await queue.submit(client, partial(player.choose, view))
        except Exception as error:
            logger.warning("The bot %s failed, so its table waits: %s", level, fault(error))
            raise AnalysisFailed from None

    def tell_deal_ended(self, name: str | None, seat: int, deal: Deal) -> None:
        """If the seat's bot is a custom one, show it how this deal has ended."""
        if custom := self._custom.get(name or ""):
            custom.tell_deal_ended(deal.playback().view(seat))

    def close(self) -> None:
        """Drop the moves that are still being chosen."""
        self._quick.close()
        self._searching.close()
        for custom in self._custom.values():
            custom.close()
