"""Works out hints, in a thread of their own so that they never wait for a review."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kartentisch.coach.hints import Hint, hint
from kartentisch.core.values import View
from kartentisch.server.errors import AnalysisFailed, TooMany
from kartentisch.server.settings import ClientAddress
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.fair_queue import FairQueue
from kartentisch.server.workers.machine import Machine

T = TypeVar("T")
MAX_WAITING = 32
MAX_WAITING_PER_CLIENT = 12
logger = logging.getLogger(__name__)


class Hints:
    """The queue of hints."""

    def __init__(self, compiler: Compiler, machine: Machine) -> None:
        self._compiler = compiler
        self._queue = FairQueue(machine.searcher("hints"))
        self._waiting: list[ClientAddress] = []

    async def hint(self, view: View, client: ClientAddress) -> Hint:
        """Return the hint for the seat on turn."""
        return await self.run(view.game, client, partial(hint, view))

    def is_preparing(self, game: str) -> bool:
        """Whether a hint would have to wait until the search is ready."""
        return self._compiler.is_pending("expert", game)

    @property
    def is_idle(self) -> bool:
        """Whether nobody waits for a hint."""
        return not self._waiting

    async def run(self, game: str, client: ClientAddress, work: Callable[[], T]) -> T:
        """Do work of a hint's size with the game's search. The first may wait for the compiler."""
        own = self._waiting.count(client) if client else 0
        if len(self._waiting) >= MAX_WAITING or own >= MAX_WAITING_PER_CLIENT:
            raise TooMany("too-many-hints", "too many hints are waiting; try again in a moment")
        self._waiting.append(client)
        try:
            await self._compiler.wait_for("expert", game)
            return await self._queue.submit(client, work)
        except Exception:
            logger.exception("A hint failed")
            raise AnalysisFailed from None
        finally:
            self._waiting.remove(client)

    def close(self) -> None:
        """Drop the hints that are waiting."""
        self._queue.close()
