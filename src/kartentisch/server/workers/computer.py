"""The machine of a server: this computer's threads and processes."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress

import psutil

from kartentisch.arena.workers import cores
from kartentisch.bots.levels import warm_up
from kartentisch.jit import on_first_compile
from kartentisch.server.workers.fair_queue import Threads
from kartentisch.server.workers.machine import Target

has_write_ahead_log = True


def searcher(name: str, *, parallel: bool = False) -> Threads:
    """Return threads for the search. They leave one core to the tables."""
    return Threads(name, max(1, cores() - 1) if parallel else 1)


def resident_memory() -> int:
    """Return the bytes of memory that this process holds."""
    return psutil.Process().memory_info().rss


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
