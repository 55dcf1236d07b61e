"""Runs a custom bot in a process, where it can crash or hang without harm."""

import asyncio
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from kartentisch.bots.external import ExternalBot
from kartentisch.bots.loading import bot_maker, fault
from kartentisch.core.values import MAX_MOVE_LENGTH, Bot, View

SECONDS_TO_LOAD = 120
MAX_SEATS_KEPT = 256


class ProgramBot:
    """A bot named as `exec=COMMAND`. One process of it serves all tables, a view at a time."""

    def __init__(self, command: tuple[str, ...], custom_bot_timeout: float) -> None:
        self._bot = ExternalBot(command, custom_bot_timeout)
        self._thread = ThreadPoolExecutor(1, "program-bot")

    async def choose(self, _table_id: str, view: View) -> str:
        """Return the text of the program's move."""
        loop = asyncio.get_running_loop()
        return str(await loop.run_in_executor(self._thread, self._bot.choose, view))

    def tell_deal_ended(self, view: View) -> None:
        """Queue a seat's view of a finished deal for the program."""
        self._thread.submit(self._bot.tell_deal_ended, view)

    def close(self) -> None:
        """End the process."""
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._bot.close()


class CustomBot:
    """A Python bot's process, which gets a view at a time, and restarts after a hang or crash."""

    def __init__(self, spec: str, custom_bot_timeout: float) -> None:
        self._spec = spec
        self._timeout = custom_bot_timeout
        self._thread = ThreadPoolExecutor(1, "custom-bot")
        self._process: BaseProcess | None = None

    async def choose(self, table_id: str, view: View) -> str:
        """Return the text of the bot's move, which has not been checked."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._ask, table_id, view)

    def _ask(self, table_id: str, view: View) -> str:
        try:
            if self._process is None:
                self._start()
            self._pipe.send((table_id, view))
            move, failure = self._answer(self._timeout)
        except (OSError, EOFError):
            self._stop()
            raise
        if failure:
            raise RuntimeError(failure)
        return str(move)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_answer_views, args=(self._spec, theirs), daemon=True)
        process.start()
        self._process = process
        theirs.close()
        self._answer(SECONDS_TO_LOAD)

    def _answer(self, seconds: float) -> tuple[str | None, str | None]:
        """Return the move, or else what went wrong."""
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"no answer within {seconds:g} s")
        move, failure = self._pipe.recv()
        return move, failure

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def close(self) -> None:
        """End the process."""
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._stop()


def _answer_views(spec: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    make = bot_maker(spec)

    @lru_cache(MAX_SEATS_KEPT)
    def bot_for(_table_id: str, _seat: int | None) -> Bot:
        """A bot may remember things, so each seat has its own."""
        return make(secrets.randbits(31))

    pipe.send((None, None))  # This says that the bot has loaded.
    while True:
        try:
            table_id, view = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((str(bot_for(table_id, view.seat).choose(view))[:MAX_MOVE_LENGTH], None))
        except Exception as error:
            pipe.send((None, fault(error)))


def _end_with_the_server() -> None:
    """End this process even if the server is killed while the bot hangs."""
    server = multiprocessing.parent_process()
    assert server is not None
    wait([server.sentinel])
    os._exit(0)
