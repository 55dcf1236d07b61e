"""Bots think off the event loop. Whatever goes wrong with one, `casual` moves instead."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from kartentisch.bots import bot
from kartentisch.bots.outside import fault
from kartentisch.core.text import quoted
from kartentisch.core.values import Move, View
from kartentisch.games import load_game
from kartentisch.server.own_bot import OwnBot
from kartentisch.server.settings import Settings

FALLBACK = "casual"
logger = logging.getLogger(__name__)


class Thinkers:
    """Built-in bots run in a thread, and each of the host's own in a process."""

    def __init__(self, settings: Settings) -> None:
        self._seed = secrets.randbits(63)
        self._quick = ThreadPoolExecutor(1, "bots")
        self._own = {
            name: OwnBot(spec, settings.seconds_to_think)
            for name, spec in settings.own_bots.items()
        }

    async def choose(self, name: str, table_id: str, view: View) -> Move:
        """A legal move for the view's seat."""
        try:
            if name not in self._own:
                return await self._built_in(name, view)
            return _legal(await self._own[name].choose(table_id, view), view)
        except Exception as error:
            logger.warning("The bot %s failed, so %s moves: %s", name, FALLBACK, fault(error))
            return await self._built_in(FALLBACK, view)

    async def _built_in(self, level: str, view: View) -> Move:
        choose = bot(level, self._seed).choose
        return await asyncio.get_running_loop().run_in_executor(self._quick, choose, view)

    def close(self) -> None:
        """Drop all thoughts."""
        self._quick.shutdown(wait=False, cancel_futures=True)
        for own in self._own.values():
            own.close()


def _legal(text: str, view: View) -> Move:
    try:
        return load_game(view.game).read_move(text, view)
    except ValueError as error:
        raise ValueError(f"it chose {quoted(text)}, but {error}") from None
