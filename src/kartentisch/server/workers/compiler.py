"""Compiles the bots in the background, so that Numba holds up no other table."""

import asyncio
import logging
from collections.abc import Callable

from kartentisch.games import GAMES
from kartentisch.server.workers.machine import Machine, Target

COMPILED_LEVELS = ("strong", "expert")  # The first is much quicker to compile.
SAME_CODE = {"skilled": "strong"}
logger = logging.getLogger(__name__)
_loaded: set[Target] = set()  # Machine code belongs to the process, and not to one server.


class Compiler:
    """Compiles one target at a time. Games that are being played go first."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.on_change: Callable[[], None] = lambda: None
        self.on_played: Callable[[str], object] = lambda _: None  # It hears once of each game.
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
            self.on_played(game)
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
            filling = asyncio.create_task(self._machine.fill_cache(target))
            self._current = target, filling
            await asyncio.wait([filling])
            self._current = None
            if filling.cancelled():
                continue
            try:
                await self._machine.load(target)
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
