"""Compare this checkout with an earlier commit: python -m benchmarks.regression BASELINE [PART]

BASELINE is a git ref, or the folder of a checkout. PART is `moves` or `speed`; without it both run.
Each side runs in a process of its own, through the public library alone. The exit status is 1 if
any bot's move differs.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks.measure import interval

ROOT = Path(__file__).parents[1]
TABLES = [("kalter-schlag", 4), ("krass-kariert", 3), ("krass-kariert", 4), ("krass-kariert", 5)]
MATCHES = {"random": 30, "casual": 30, "strong": 30, "expert": 4}
WORKLOADS = ("moves", "moves_with_views", "vector_env", "strong", "expert")
REPEATS = 13


def source_of(baseline):
    """Return the baseline's `src` folder. A commit is unpacked once, so its cache stays warm."""
    if Path(baseline, "src/kartentisch").is_dir():
        return Path(baseline, "src").resolve()
    commit = subprocess.check_output(
        ["git", "rev-parse", "--verify", baseline], cwd=ROOT, text=True
    )
    folder = ROOT / ".venv/baselines" / commit.strip()
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", commit.strip(), "src"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder / "src"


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
            differing = sum(map(str.__ne__, before, after)) + abs(len(before) - len(after))
            print(f"{game}, {seats} {level}: {differing} of {len(before)} moves differ", flush=True)
            same &= not differing
    return same


def compare_speed(old, new):
    """The two sides take turns at the same work, and at going first."""
    print("Speed over the baseline's, median and 95% interval; above 1 is faster")
    for game in dict(TABLES):
        for workload in WORKLOADS:
            seconds = {old: [], new: []}
            for repeat in range(1 + REPEATS):
                for side in (old, new) if repeat % 2 else (new, old):
                    seconds[side].append(side("timed", workload, game))
            ratios = np.divide(seconds[old], seconds[new])[1:]  # The first round only warms up.
            print(f"{game}, {workload}: {interval(ratios)}", flush=True)


def main(baseline, part=None):
    if part not in (None, "moves", "speed"):
        sys.exit(__doc__)
    with worker(source_of(baseline)) as old, worker(ROOT / "src") as new:
        same = part == "speed" or compare_moves(old, new)
        if part != "moves":
            compare_speed(old, new)
    sys.exit(0 if same else 1)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
