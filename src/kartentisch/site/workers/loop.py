"""An event loop that runs many steps in each of the browser's tasks."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context

from pyodide.webloop import WebLoop

SECONDS_PER_TASK = 0.008


class BatchingLoop(WebLoop):
    """Pyodide's own loop takes a task for each step, and in Safari each waits for a timer."""

    def __init__(self) -> None:
        super().__init__()
        self._due: deque[asyncio.Handle] = deque()
        self._is_scheduled = False

    def call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        """Queue the callback behind those that are due already."""
        self._due.append(handle := asyncio.Handle(callback, args, self, context))
        self._schedule()
        return handle

    def _schedule(self) -> None:
        if self._due and not self._is_scheduled:
            self._is_scheduled = True
            self.call_later(0, self._run_due)

    def _run_due(self) -> None:
        end = time.monotonic() + SECONDS_PER_TASK
        while self._due and time.monotonic() < end:
            if not (handle := self._due.popleft()).cancelled():
                handle._run()
        self._is_scheduled = False
        self._schedule()
