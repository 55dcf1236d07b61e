"""Running a whole contest, and reporting its result."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from kartentisch.arena import summary
from kartentisch.arena.sets import Contest, play_sets
from kartentisch.arena.workers import cores, workers
from kartentisch.core.values import Json

SECONDS_PER_JOB = 1
MIN_SECONDS_TO_PARALLELIZE = 4  # Starting a process takes about one second.
MIN_JOBS = 16


def run(
    contest: Contest,
    sets: int,
    scheduler: str | None,
    progress: Callable[[int], None],
    max_processes: int | None = None,
) -> NDArray[np.int64]:
    """Play the sets, and return a row for each.

    The measured speed decides how the work is split, and never affects the results.
    """
    # The first set compiles what the workers need, and the second shows how long a set takes.
    results, seconds = [], 0.0
    for number in range(min(2, sets)):
        began = time.perf_counter()
        results.append(play_sets(contest, range(number, number + 1)))
        seconds = time.perf_counter() - began
        progress(1)
    rest = range(len(results), sets)
    size = max(1, min(int(SECONDS_PER_JOB / seconds), len(rest) // MIN_JOBS))
    is_long = seconds * len(rest) > MIN_SECONDS_TO_PARALLELIZE
    processes = min(max_processes or cores(), len(rest)) if is_long else 1
    with workers(scheduler, processes) as parallel_map:
        jobs = [rest[first : first + size] for first in range(0, len(rest), size)]
        for batch in parallel_map(partial(play_sets, contest), jobs):
            results.append(batch)
            progress(len(batch))
    return np.concatenate(results)


def report(contest: Contest, results: NDArray[np.int64]) -> Json:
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
