"""Runs a custom bot as a program, where it can crash or hang without harm.

A bot that is not a program already becomes one through this module's own `main`.
"""

import asyncio
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

from kartentisch.bots.external import ExternalBot
from kartentisch.bots.loading import command_of
from kartentisch.bots.protocol import run_as_program
from kartentisch.core.values import Move, View

SECONDS_TO_LOAD = 120


class CustomBot:
    """One process serves all tables, a view at a time, and restarts after a hang or a crash."""

    def __init__(self, spec: str, custom_bot_timeout: float) -> None:
        command = command_of(spec)
        own = (sys.executable, "-P", "-m", __name__, spec, str(os.getpid()))
        seconds_to_load = None if command else SECONDS_TO_LOAD
        self._bot = ExternalBot(command or own, custom_bot_timeout, seconds_to_load)
        self._thread = ThreadPoolExecutor(1, "custom-bot")

    async def choose(self, table_id: str, view: View) -> Move:
        """Return the bot's legal move, or raise `ProgramFault`."""
        table = sha256(table_id.encode()).hexdigest()[:16]  # The id itself is an invitation.
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._bot.choose, view, table)

    def tell_deal_ended(self, view: View) -> None:
        """Queue a seat's view of a finished deal for the program."""
        self._thread.submit(self._bot.tell_deal_ended, view)

    def close(self) -> None:
        """End the process."""
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._bot.close()


def main(spec: str, server_pid: str) -> None:
    """Answer the server's requests, and end with the server even if the bot hangs."""
    import psutil  # A browser has none, and imports this module.

    def end_with_the_server() -> None:
        server.wait()
        os._exit(0)

    server = psutil.Process(int(server_pid))
    threading.Thread(target=end_with_the_server, daemon=True).start()
    run_as_program(spec, None)


if __name__ == "__main__":
    main(*sys.argv[1:])
