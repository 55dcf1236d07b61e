"""Compiles the bots in the background, so that Numba holds up no other table."""

import asyncio
import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import NamedTuple

from kartentisch.bots.levels import warm_up
from kartentisch.games import GAMES
from kartentisch.jit import on_first_compile

COMPILED_LEVELS = ("strong", "expert")  # The first is much quicker to compile.
SAME_CODE = {"skilled": "strong"}
logger = logging.getLogger(__name__)


class Target(NamedTuple):
    """One level's code for one game."""

    level: str
    game: str


_loaded: set[Target] = set()  # Machine code belongs to the process, and not to one server.


class Compiler:
    """Compiles one target at a time. Games that are being played go first."""

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._pending: dict[Target, asyncio.Event] = {}
        self._failed: set[Target] = set()
        self._played: set[str] = set()
        self._current: tuple[Target, asyncio.Task[None]] | None = None
        self._working: asyncio.Task[None] | None = None

    def compile_all(self) -> None:
        """Queue every level of every game."""
        for game in GAMES:
            self.request("expert", game)

    def request(self, level: str, game: str) -> None:
        """Queue a level, after the weaker ones whose code it shares."""
        level = SAME_CODE.get(level, level)
        if level not in COMPILED_LEVELS or Target(level, game) in _loaded:
            return
        wanted = {
            Target(each, game) for each in COMPILED_LEVELS[: COMPILED_LEVELS.index(level) + 1]
        }
        if new := wanted - _loaded - self._failed - self._pending.keys():
            self._pending |= {target: asyncio.Event() for target in new}
            if self._working is None or self._working.done():
                self._working = asyncio.create_task(self._work())
            self.on_change()

    def prefer(self, game: str) -> None:
        """Note that this game is being played, and interrupt the work on one that is not."""
        if game not in self._played:
            self._played.add(game)
            waiting = any(target.game == game for target in self._pending)
            if waiting and self._current and self._current[0].game not in self._played:
                self._current[1].cancel()

    def is_pending(self, level: str, game: str) -> bool:
        """Whether the level is queued or being compiled."""
        return Target(SAME_CODE.get(level, level), game) in self._pending

    def is_ready(self, level: str, game: str) -> bool:
        """Whether the level can move at once."""
        code = SAME_CODE.get(level, level)
        return code not in COMPILED_LEVELS or Target(code, game) in _loaded

    async def wait_for(self, level: str, game: str) -> None:
        """Wait until the level is ready. Raise `RuntimeError` if it cannot be compiled."""
        self.request(level, game)
        self.prefer(game)
        if done := self._pending.get(Target(SAME_CODE.get(level, level), game)):
            await done.wait()
        if not self.is_ready(level, game):
            raise RuntimeError(f"{level} could not be compiled for {game}")

    async def _work(self) -> None:
        while self._pending:
            target = min(self._pending, key=self._priority)
            filling = asyncio.create_task(fill_cache(target))
            self._current = target, filling
            await asyncio.wait([filling])
            self._current = None
            if filling.cancelled():
                continue
            try:
                await load(target)
                _loaded.add(target)
            except Exception:
                logger.exception("The bot %s cannot be compiled for %s", *target)
                self._failed.add(target)
            self._pending.pop(target).set()
            self.on_change()

    def _priority(self, target: Target) -> tuple[bool, int, str]:
        return target.game not in self._played, COMPILED_LEVELS.index(target.level), target.game

    def close(self) -> None:
        """Stop compiling."""
        for task in (self._working, self._current[1] if self._current else None):
            if task:
                task.cancel()


async def fill_cache(target: Target) -> None:
    """Compile in another process, since compiling in a thread slows every table down."""
    if await asyncio.to_thread(_is_cached, target):
        return
    command = [sys.executable, "-P", "-m", "kartentisch.bots", *target]
    with (
        suppress(OSError),
        subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as child,
    ):
        try:
            await asyncio.to_thread(child.wait)
        finally:
            child.kill()


def _is_cached(target: Target) -> bool:
    """Try to load the code, and give up as soon as any of it needs compiling."""
    thread = threading.current_thread()

    def give_up() -> None:
        if threading.current_thread() is thread:
            raise LookupError

    with suppress(Exception), on_first_compile(give_up):  # `load` reports any other fault.
        warm_up(*target)
        return True
    return False


async def load(target: Target) -> None:
    """Load the code from the cache. If the cache could not be written, this compiles it again."""
    done: Future[None] = Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                warm_up(*target)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)

    # An executor's thread would make the server wait for the compiler before it can exit.
    threading.Thread(target=run, name="compiler", daemon=True).start()
    await asyncio.wrap_future(done)
