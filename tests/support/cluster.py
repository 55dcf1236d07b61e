import logging
import subprocess
import sys
from contextlib import contextmanager

import pytest


@pytest.fixture
def cluster():
    """A real Dask cluster on loopback, with two worker processes."""
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    options["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as started:
        yield started


# This runs a part of a cluster, and prints its address. It cannot import the named modules.
_PART = """
import asyncio, sys
sys.modules.update(dict.fromkeys(sys.argv[2:]))
from distributed import Scheduler, Worker

async def main(scheduler):
    options = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    async with Worker(scheduler, **options) if scheduler else Scheduler(**options) as part:
        print(part.address, flush=True)
        await part.finished()

asyncio.run(main(sys.argv[1]))
"""


@contextmanager
def dask_process(scheduler="", lacks=()):
    """Run a scheduler on loopback, or a worker of that scheduler, and yield its address."""
    command = [sys.executable, "-c", _PART, scheduler, *lacks]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()
