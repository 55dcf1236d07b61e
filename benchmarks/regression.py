"""Compare this checkout with an earlier commit: python -m benchmarks.regression BASELINE [PART]

BASELINE is a git ref, or the folder of a checkout. PART is `moves` or `speed`; without it both run.
Each side runs in a process of its own, through the public library alone. The exit status is 1 if
any bot's move differs.

The PART `training` times rounds of training instead, and needs PyTorch.

The PART `adapter` checks `benchmarks.baseline` instead: through it, the baseline's bots must make
the moves that they make directly.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks import regression_worker
from benchmarks.baseline import ROOT, SEED, source_of, spec_of
from benchmarks.measure import interval
from kartentisch.bots.loading import bot_maker

TABLES = [("kalter-schlag", 4), ("krass-kariert", 3), ("krass-kariert", 4), ("krass-kariert", 5)]
MATCHES = {"random": 30, "casual": 30, "strong": 30, "expert": 4}
WORKLOADS = ("moves", "moves_with_views", "vector_env", "strong", "expert")
REPEATS = 13


@contextmanager
def worker(source):
    """Yield a function that calls one of `regression_worker`'s functions on that source."""
    command = [sys.executable, "-P", ROOT / "benchmarks/regression_worker.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(source)}, **pipes) as child:

        def call(*request):
            print(json.dumps(request), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        assert Path(call("location")).is_relative_to(source)
        yield call


def compare_moves(old, new):
    """Print for each table and level how many moves differ, and return whether none does."""
    same = True
    for game, seats in TABLES:
        for level, matches in MATCHES.items():
            before, after = (side("played", game, seats, level, matches) for side in (old, new))
            same &= same_moves(f"{game}, {seats} {level}", before, after)
    return same


def check_adapter(baseline, old):
    same = True
    for level in ("random", "casual", "strong"):
        bot = bot_maker(spec_of(baseline, level), time_limit=120)(None)
        for game, seats in TABLES:
            direct = old("played", game, seats, level, MATCHES[level], SEED)
            adapted = regression_worker.moves_of(game, seats, [bot] * MATCHES[level])
            same &= same_moves(f"{game}, {seats} {level}", direct, adapted)
    return same


def same_moves(title, before, after):
    differing = sum(map(str.__ne__, before, after)) + abs(len(before) - len(after))
    print(f"{title}: {differing} of {len(before)} moves differ", flush=True)
    return not differing


def compare_speed(old, new, workloads):
    """The two sides take turns at the same work, and at going first."""
    print("Speed over the baseline's, median and 95% interval; above 1 is faster")
    for game in dict(TABLES):
        for workload in workloads:
            seconds = {old: [], new: []}
            for repeat in range(1 + REPEATS):
                for side in (old, new) if repeat % 2 else (new, old):
                    seconds[side].append(side("timed", workload, game))
            ratios = np.divide(seconds[old], seconds[new])[1:]  # The first round only warms up.
            times = (
                f"{np.median(seconds[new][1:]):.3f} s against {np.median(seconds[old][1:]):.3f} s"
            )
            print(f"{game}, {workload}: {interval(ratios)}, {times}", flush=True)


def main(baseline, part=None):
    if part not in (None, "moves", "speed", "training", "adapter"):
        sys.exit(__doc__)
    if part == "adapter":
        with worker(source_of(baseline)) as old:
            sys.exit(0 if check_adapter(baseline, old) else 1)
    with worker(source_of(baseline)) as old, worker(ROOT / "src") as new:
        same = part in ("speed", "training") or compare_moves(old, new)
        if part != "moves":
            compare_speed(old, new, ["training_round"] if part == "training" else WORKLOADS)
    sys.exit(0 if same else 1)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
