"""Whether a rating is as sure as it says: python -m benchmarks.coach.rating FOLDER GAME [DEALS]

FOLDER is a pool from `benchmarks.coach.pool` with some strangers of `benchmarks.coach.players`.
A stranger's true strength does not rest on the judge: it is what DEALS deals among `strong` bots
cost it, placed between what the same cards cost the levels.
"""

import sys

import numpy as np

import kartentisch as kt
from benchmarks.coach.players import SEATS, STRANGERS, play_on, player
from benchmarks.coach.pool import costs_of, read_pool
from benchmarks.measure import share
from kartentisch.coach.rating import LEVEL_RATINGS, rating_of

FIRST_SEED = 800_000
ANCHORS = ("strong", "skilled", "casual", "random")
RUNS = (10, 30, 90)  # A stranger's deals are cut into runs of each of these lengths.


def mean_result(game, name, deals):
    seeds, opponent = range(FIRST_SEED, FIRST_SEED + deals), kt.bot("strong")
    matches = ((kt.Match(game, SEATS, seed=seed), seed) for seed in seeds)
    return np.mean([play_on(each, n % SEATS, player(name, n), opponent) for each, n in matches])


def main(folder, game, deals):
    pool, inside = read_pool(folder, game), {length: [] for length in RUNS}
    anchors = [mean_result(game, level, deals) for level in ANCHORS]
    print(f"{game}: a deal costs {', '.join(ANCHORS)}: {np.round(anchors, 3)}")
    for name in sorted({each["level"] for each in pool} & STRANGERS.keys()):
        result, costs = mean_result(game, name, deals), costs_of(game, pool, name)
        strength = np.interp(result, anchors, [LEVEL_RATINGS[level] for level in ANCHORS])
        print(f"  {name}: {result:.3f}, so {strength:.0f}; {rating_of(game, costs)}", flush=True)
        for length, hits in inside.items():
            starts = range(0, len(costs) - length + 1, length)
            ratings = [rating_of(game, costs[start : start + length]) for start in starts]
            hits += [each.low <= strength <= each.high for each in ratings]
    for length, hits in inside.items():
        print(f"inside the interval from {length} deals: {share(hits)}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else 8000)
