"""Whether the rating orders the levels: python -m benchmarks.coach.levels FOLDER GAME

FOLDER is a pool from `benchmarks.coach.pool`. This also writes the levels' shipped figures.
"""

import json
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.coach.pool import costs_of, deal_of, read_pool
from benchmarks.measure import mean_with_margin, share
from kartentisch.coach.rating import LEVEL_RATINGS, LEVELS_FOLDER, rating_of

FEW, MANY, RESAMPLES = 30, 100, 4000


def resampled(values, deals, rng):
    """Each level's deals are drawn separately, as if each had had other cards."""
    return rng.choice(values, (RESAMPLES, deals))


def all_in_order(by_level, rng):
    means = [resampled(values, MANY, rng).mean(axis=1) for values in by_level]
    return (np.diff(means, axis=0) < 0).all(axis=0).mean()


def main(folder, game):
    pool, rng = read_pool(folder, game), np.random.default_rng(0)
    entries = {level: [each for each in pool if each["level"] == level] for level in LEVEL_RATINGS}
    costs = {level: costs_of(game, pool, level) for level in LEVEL_RATINGS}
    figures = {
        level: {"cost": round(np.mean(each), 4), "deviation": round(np.std(each, ddof=1), 4)}
        for level, each in costs.items()
    }
    Path(str(LEVELS_FOLDER / f"{game}.json")).write_text(json.dumps(figures, indent=2) + "\n")
    for level, each in costs.items():
        mistakes = share([v["mistake"] for entry in entries[level] for v in entry["verdicts"]])
        print(f"{level}: {mean_with_margin(each)} in {len(each)} deals; mistakes {mistakes}")
    ratings = {
        level: np.array([rating_of(game, deals).value for deals in resampled(each, FEW, rng)])
        for level, each in costs.items()
    }
    for weaker, stronger in pairwise(ratings):
        right = np.mean(ratings[weaker] < ratings[stronger])
        print(f"{weaker} below {stronger} from {FEW} deals each: {right:.1%}")
    penalties = [
        [deal_of(entry).replayed().penalties[entry["seat"]] for entry in each]
        for each in entries.values()
    ]
    print(f"all in order from {MANY} deals each: {all_in_order(costs.values(), rng):.1%}")
    print(f"  by the penalties instead: {all_in_order(penalties, rng):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
