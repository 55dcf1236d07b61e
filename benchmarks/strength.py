"""Measure this checkout's bots among `strong` bots of an earlier commit, on duplicate cards.

python -m benchmarks.strength BASELINE [ROW ...]

BASELINE is a git ref, or the folder of a checkout. A set is one deal or one match, played once in
every seat. Par is about what the baseline's `strong` itself would get.
"""

import argparse
import secrets
import time
from typing import NamedTuple

from benchmarks.baseline import spec_of
from kartentisch.arena import run, summary
from kartentisch.arena.sets import DEALS, Contest
from kartentisch.bots.levels import warm_up
from kartentisch.bots.loading import bot_maker
from kartentisch.core.errors import BadInput
from kartentisch.terminal.progress import progress_bar
from training.options import count

SCHLAG, KARIERT = "kalter-schlag", "krass-kariert"
SECONDS_FOR_AN_ANSWER = 120  # The baseline may have to compile.


class Row(NamedTuple):
    game: str
    players: int
    level: str
    measure: str
    sets: int
    rules: tuple = ()


TO_WIN = (("scores_to_win", 5), ("limit", 10_000))
ROWS = {
    "schlag": Row(SCHLAG, 4, "strong", "ratio", 10_000),
    "schlag-matches": Row(SCHLAG, 4, "strong", "matches lost", 1000),
    "schlag-expert": Row(SCHLAG, 4, "expert", "ratio", 500),
    "schlag-to-win": Row(SCHLAG, 4, "strong", "matches won", 250, TO_WIN),
    "kariert-3": Row(KARIERT, 3, "strong", "ratio", 5000),
    "kariert-4": Row(KARIERT, 4, "strong", "ratio", 5000),
    "kariert-5": Row(KARIERT, 5, "strong", "ratio", 5000),
    "kariert-expert": Row(KARIERT, 4, "expert", "ratio", 500),
}


def in_words(row, results):
    """Return the row's measure with its 95% interval, and par."""
    if row.measure == "ratio":
        form, par, (value, low, high) = ".3f", 1, summary.ratio(results, row.players)
    else:
        form, par = ".1%", 1 / row.players
        value, low, high = summary.share_lost(results, row.players)
        if row.measure == "matches won":
            value, low, high = 1 - value, 1 - high, 1 - low
    value, low, high = ("?" if each is None else format(each, form) for each in (value, low, high))
    return f"{row.measure} {value} (95%: {low} to {high}), par {par:{form}}"


def measure(name, opponent, options):
    row = ROWS[name]
    sets = options.sets or row.sets
    spec = f"{row.level},weights={options.weights}" if options.weights else row.level
    if options.theirs:
        spec = spec_of(options.baseline, row.level, *filter(None, [options.effort]))
    tested = bot_maker(spec, options.effort, time_limit=SECONDS_FOR_AN_ANSWER)
    whole_matches = row.measure != "ratio"
    contest = Contest(
        row.game, row.players, tested, opponent, options.seed, whole_matches, dict(row.rules)
    )
    warm_up(row.level, row.game)
    began = time.perf_counter()
    with progress_bar(sets) as advance:
        results = run.run(contest, sets, None, advance, options.processes)
    cost = f"{sets} sets, {results[:, DEALS].sum()} deals, {time.perf_counter() - began:.0f} s"
    print(f"{name:<15}{row.level:<7}{in_words(row, results)}; {cost}", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("baseline")
    parser.add_argument("rows", nargs="*", help=f"any of {' '.join(ROWS)}; all by default")
    parser.add_argument("--sets", type=count, help="for each row; each has its own default")
    parser.add_argument("--effort", type=count, help="of expert")
    parser.add_argument("--weights", help="a file to test instead of the shipped weights")
    parser.add_argument("--theirs", action="store_true", help="test the baseline's own bots")
    parser.add_argument("--among", default="strong", help="the baseline's level in the other seats")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--processes", type=count, help="at most; all cores by default")
    options = parser.parse_intermixed_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}; try {', '.join(ROWS)}")
    effort = options.effort or "default"
    print(f"Among {options.among} of {options.baseline}; seed {options.seed}, effort {effort}")
    opponent = bot_maker(spec_of(options.baseline, options.among), time_limit=SECONDS_FOR_AN_ANSWER)
    try:
        for name in options.rows or ROWS:
            measure(name, opponent, options)
    except BadInput as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
