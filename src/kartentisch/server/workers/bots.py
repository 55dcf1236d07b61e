"""Asks bots for their moves, off the event loop. If a bot fails, `casual` moves instead."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from kartentisch.arena.workers import cores
from kartentisch.bots import bot
from kartentisch.bots.levels import DEFAULT_EFFORT
from kartentisch.bots.loading import fault
from kartentisch.core.values import Move, View
from kartentisch.match.deal import Deal
from kartentisch.server.errors import AnalysisFailed
from kartentisch.server.settings import Settings
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.custom_bot import CustomBot

FALLBACK = "casual"
MIN_EFFORT = 64
logger = logging.getLogger(__name__)


class BotPool:
    """Chooses bots' moves. Built-in bots run in threads, and each custom bot in a process."""

    def __init__(self, settings: Settings, compiler: Compiler) -> None:
        self._compiler = compiler
        self._seed = secrets.randbits(63)
        self._quick = ThreadPoolExecutor(1, "bots")
        self._search_threads, self._searches = max(1, cores() - 1), 0
        self._searching = ThreadPoolExecutor(self._search_threads, "search")
        timeout = settings.custom_bot_timeout
        self._custom = {
            name: CustomBot(spec, timeout) for name, spec in settings.custom_bots.items()
        }

    async def choose(self, name: str, table_id: str, view: View, hurry: bool) -> Move:
        """Return a legal move for the view's seat. In a hurry, `expert` does not search."""
        try:
            if name in self._custom:
                return await self._custom[name].choose(table_id, view)
            return await self._built_in("strong" if hurry and name == "expert" else name, view)
        except Exception as error:
            # The table's id stays out of the log, since it is an invitation.
            place = f"deal {view.deal}, event {len(view.history)}, seat {view.seat}"
            message = "The bot %s failed in %s, so %s moves: %s"
            logger.warning(message, name, place, FALLBACK, fault(error))
            return await self._built_in(FALLBACK, view)

    async def choose_reproducibly(self, level: str, seed: int, view: View) -> Move:
        """Return the built-in level's move at full strength, however long that takes.

        No other bot moves in its place. A failure raises `AnalysisFailed`, and the table waits.
        """
        try:
            await self._compiler.wait_for(level, view.game)
        except RuntimeError:
            raise AnalysisFailed from None  # The compiler has logged why.
        threads = self._searching if level == "expert" else self._quick
        try:
            return await asyncio.wrap_future(threads.submit(bot(level, seed).choose, view))
        except Exception as error:
            logger.warning("The bot %s failed, so its table waits: %s", level, fault(error))
            raise AnalysisFailed from None

    def tell_deal_ended(self, name: str | None, seat: int, deal: Deal) -> None:
        """If the seat's bot is a custom one, show it how this deal has ended."""
        if custom := self._custom.get(name or ""):
            custom.tell_deal_ended(deal.playback().view(seat))

    async def _built_in(self, level: str, view: View) -> Move:
        level = self._compiler.strongest_ready(level, view.game)
        run = asyncio.get_running_loop().run_in_executor
        if level != "expert":
            return await run(self._quick, bot(level, self._seed).choose, view)
        # The more tables wait for the same cores, the less each search does.
        effort = DEFAULT_EFFORT[view.game] // (1 + self._searches // self._search_threads)
        if effort < MIN_EFFORT:
            return await self._built_in("strong", view)
        self._searches += 1
        try:
            return await run(self._searching, bot(level, self._seed, effort).choose, view)
        finally:
            self._searches -= 1

    def close(self) -> None:
        """Drop the moves that are still being chosen."""
        for threads in (self._quick, self._searching):
            threads.shutdown(wait=False, cancel_futures=True)
        for custom in self._custom.values():
            custom.close()
