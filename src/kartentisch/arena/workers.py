"""Running jobs in parallel, on this computer's cores or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Protocol, TypeVar

import cloudpickle
import psutil

from kartentisch.bots.external import SECONDS_TO_EXIT
from kartentisch.core.errors import BadInput, missing_extra
from kartentisch.core.text import quoted

Job = TypeVar("Job")
Result = TypeVar("Result")
SECONDS_TO_CONNECT = 10
MAX_PROCESSES_ON_WINDOWS = 61  # A process pool cannot wait for more there.


class ParallelMap(Protocol):
    """A function like the built-in `map`."""

    def __call__(self, work: Callable[[Job], Result], jobs: Sequence[Job], /) -> Iterator[Result]:
        """Return the result of each job, in order."""


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(scheduler: str | None, processes: int) -> Iterator[ParallelMap]:
    """Yield a `map` that runs its jobs in parallel, and gives their results in order."""
    if scheduler:
        with _cluster(scheduler) as on_cluster:
            yield on_cluster
    elif processes > 1:
        with _pool(processes) as on_cores:
            yield on_cores
    else:
        yield map


@contextmanager
def _pool(processes: int) -> Iterator[ParallelMap]:
    import loky  # The server imports this module only to count the cores.

    if sys.platform == "win32":
        processes = min(processes, MAX_PROCESSES_ON_WINDOWS)
    before = set(multiprocessing.active_children())
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = loky.ProcessPoolExecutor(
        processes, initializer=signal.signal, initargs=ignore_interrupts
    )
    try:
        yield partial(_in_order, pool.submit)
    except BrokenExecutor:
        raise BadInput("bad-bot", "a worker process died; did a bot crash it?") from None
    finally:
        programs = []
        for child in set(multiprocessing.active_children()) - before:
            with suppress(psutil.Error):
                programs += psutil.Process(child.pid).children(recursive=True)
            child.terminate()  # It may be in the middle of a long job.
        # The workers' programs have lost their input, but one that hangs will not notice.
        for program in psutil.wait_procs(programs, SECONDS_TO_EXIT)[1]:
            with suppress(psutil.Error):
                program.kill()
        pool.shutdown()


def _in_order(
    submit: Callable[..., Any], work: Callable[[Job], Result], jobs: Sequence[Job]
) -> Iterator[Result]:
    for future in [submit(work, job) for job in jobs]:
        yield future.result()


@contextmanager
def _cluster(address: str) -> Iterator[ParallelMap]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("--scheduler", "dask") from None
    dask: Any = distributed  # It is only partly typed.
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError):
        raise BadInput("bad-value", f"no Dask scheduler answers at {quoted(address)}") from None

    # Dask's scheduler unpickles each job, and has neither Kartentisch nor the bots. So the work
    # travels as bytes, with this function, which is pickled whole because it is a nested one.
    def unpack_and_run(work: bytes, job: object) -> object:
        return pickle.loads(work)(job)

    def on_cluster(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        packed: Any = partial(unpack_and_run, cloudpickle.dumps(work))
        # Dask repeats the jobs of a worker that dies.
        return _in_order(partial(client.submit, pure=False), packed, jobs)

    with client:
        try:
            yield on_cluster
        except dask.KilledWorker:
            raise BadInput("bad-bot", "the same job killed several workers") from None
        except ImportError as error:
            message = f"a Dask worker lacks Kartentisch or a bot's module: {error}"
            raise BadInput("bad-value", message) from None
