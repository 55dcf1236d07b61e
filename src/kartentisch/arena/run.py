"""Running a whole contest, and reporting its result."""

import time
from collections.abc import Callable, Generator
from functools import partial
from pickle import PicklingError

import cloudpickle
import numpy as np
from numpy.typing import NDArray

from kartentisch.arena import summary
from kartentisch.arena.sets import Contest, play_sets
from kartentisch.arena.workers import cores, workers
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json

DEFAULT_DEALS = 1000
MAX_SETS = 10_000_000
SECONDS_PER_JOB = 1
MIN_SECONDS_TO_PARALLELIZE = 4  # Starting a process takes about one second.
MIN_JOBS = 16

Results = NDArray[np.int64]


def set_count(deals: int | None, matches: int | None) -> int:
    """Return how many sets to play, given at most one of the two numbers."""
    if deals is not None and matches is not None:
        raise BadInput("bad-value", "give a number of deals or of matches, not both")
    asked = next(count for count in (deals, matches, DEFAULT_DEALS) if count is not None)
    return whole_number(asked, "the number of deals or matches", range(1, MAX_SETS + 1))


def batches(
    play: Callable[[range], Results],
    sets: int,
    scheduler: str | None,
    max_processes: int | None = None,
) -> Generator[Results, None, None]:
    """Yield the sets' results in order, some at a time. Closing this stops the workers.

    The measured speed decides how the work is split, and never affects the results.
    """
    # The first set compiles what the workers need, and the second shows how long a set takes.
    seconds, rest = 0.0, range(2, sets)
    for number in range(min(2, sets)):
        began = time.perf_counter()
        batch = play(range(number, number + 1))
        seconds = time.perf_counter() - began
        yield batch
    size = max(1, min(int(SECONDS_PER_JOB / seconds), len(rest) // MIN_JOBS))
    is_shared = seconds * len(rest) > MIN_SECONDS_TO_PARALLELIZE and _can_be_sent(play)
    processes = min(max_processes or cores(), len(rest)) if is_shared else 1
    with workers(scheduler, processes) as parallel_map:
        yield from parallel_map(play, [rest[at : at + size] for at in range(0, len(rest), size)])


def _can_be_sent(play: object) -> bool:
    """A bot that holds a lock or an open file, for example, must play in this process."""
    try:
        cloudpickle.dumps(play)
    except (PicklingError, TypeError):
        return False
    return True


def run(
    contest: Contest,
    sets: int,
    scheduler: str | None,
    progress: Callable[[int], None],
    max_processes: int | None = None,
) -> Results:
    """Play the sets, and return a row for each."""
    results = []
    for batch in batches(partial(play_sets, contest), sets, scheduler, max_processes):
        results.append(batch)
        progress(len(batch))
    return np.concatenate(results)


def report(contest: Contest, results: Results) -> Json:
    """Return the result as `--json` prints it."""
    ratio, low, high = summary.ratio(results, contest.players)
    own, others = summary.mean_penalties(results, contest.players)
    found = {"ratio": ratio, "low": low, "high": high, "penalty": own, "opponents_penalty": others}
    if contest.whole_matches:
        lost = summary.share_lost(results, contest.players)
        found |= {"lost": lost.value, "lost_low": lost.low, "lost_high": lost.high}
    count = {"matches" if contest.whole_matches else "deals": len(results)}
    setup = {"game": contest.game, "players": contest.players, "seed": contest.seed}
    return setup | {"rules": dict(contest.rules)} | count | found
