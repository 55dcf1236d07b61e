"""How long a bot takes for a move, on one core: python -m benchmarks.thinking [DEALS]"""

import sys
import time

import numpy as np

import kartentisch as kt
from benchmarks.measure import interval

GAMES = ("kalter-schlag", "krass-kariert")


def choices(game, deals):
    """Yield every view with more than one legal move, in deals that `strong` plays."""
    for seed in range(deals):
        match = kt.Match(game, 4, seed=seed)
        while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
            if len(view.legal_moves) > 1:
                yield view
            match.play(kt.bot("strong").choose(view))


def milliseconds(work, views):
    work(views[0])
    times = []
    for view in views:
        start = time.thread_time()
        work(view)
        times.append(1000 * (time.thread_time() - start))
    return times


def main(deals):
    for game in GAMES:
        views = list(choices(game, deals))
        for level in ("strong", "expert"):
            times = milliseconds(kt.bot(level, 0).choose, views)
            digits = 3 if level == "strong" else 0
            print(
                f"{game}, {level}, {len(views)} moves: mean {np.mean(times):.{digits}f} ms, "
                f"99th percentile {interval(times, digits, 99)}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
