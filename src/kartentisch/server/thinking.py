"""Bots think off the event loop. Whatever goes wrong with one, `casual` moves instead."""

import asyncio
import logging
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from kartentisch.arena.workers import cores
from kartentisch.bots import bot
from kartentisch.bots.levels import USUAL_EFFORT
from kartentisch.bots.loading import fault
from kartentisch.core.text import quoted
from kartentisch.core.values import Move, View
from kartentisch.games import load_game
from kartentisch.server.own_bot import OwnBot
from kartentisch.server.settings import Settings

FALLBACK = "casual"
LEAST_EFFORT = 64
COMPILED = ("strong", "expert")
logger = logging.getLogger(__name__)


class Thinkers:
    """Built-in bots run in threads, and each of the host's own in a process."""

    def __init__(self, settings: Settings) -> None:
        self._seed = secrets.randbits(63)
        self._quick = ThreadPoolExecutor(1, "bots")
        self._search_threads, self._searches = max(1, cores() - 1), 0
        self._searching = ThreadPoolExecutor(self._search_threads, "search")
        self._compiling: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._own = {
            name: OwnBot(spec, settings.seconds_to_think)
            for name, spec in settings.own_bots.items()
        }

    async def choose(self, name: str, table_id: str, view: View, hurry: bool) -> Move:
        """A legal move for the view's seat. In a hurry, `expert` does not search."""
        try:
            if name not in self._own:
                return await self._built_in("strong" if hurry and name == "expert" else name, view)
            return _legal(await self._own[name].choose(table_id, view), view)
        except Exception as error:
            logger.warning("The bot %s failed, so %s moves: %s", name, FALLBACK, fault(error))
            return await self._built_in(FALLBACK, view)

    async def _built_in(self, level: str, view: View) -> Move:
        await self.ready(level, view.game)
        run = asyncio.get_running_loop().run_in_executor
        if level != "expert":
            return await run(self._quick, bot(level, self._seed).choose, view)
        # The more tables wait for the same cores, the less each search does.
        effort = USUAL_EFFORT[view.game] // (1 + self._searches // self._search_threads)
        if effort < LEAST_EFFORT:
            return await self._built_in("strong", view)
        self._searches += 1
        try:
            return await run(self._searching, bot(level, self._seed, effort).choose, view)
        finally:
            self._searches -= 1

    async def ready(self, level: str, game: str) -> None:
        """Wait until the level's code is compiled."""
        await asyncio.shield(self.prepare(level, game))

    def prepare(self, level: str, game: str) -> asyncio.Task[None]:
        """Have the level's code compiled, unless that is under way or done."""
        if (level, game) not in self._compiling:
            self._compiling[level, game] = asyncio.create_task(_compile(level, game))
        return self._compiling[level, game]

    def close(self) -> None:
        """Drop all thoughts."""
        for threads in (self._quick, self._searching):
            threads.shutdown(wait=False, cancel_futures=True)
        for task in self._compiling.values():
            task.cancel()
        for own in self._own.values():
            own.close()


async def _compile(level: str, game: str) -> None:
    """In another process, which leaves the result in the cache."""
    if level in COMPILED:
        command = [sys.executable, "-P", "-m", "kartentisch.bots", level, game]
        with subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as child:
            try:
                await asyncio.to_thread(child.wait)
            finally:
                child.kill()


def _legal(text: str, view: View) -> Move:
    try:
        return load_game(view.game).read_move(text, view)
    except ValueError as error:
        raise ValueError(f"it chose {quoted(text)}, but {error}") from None
