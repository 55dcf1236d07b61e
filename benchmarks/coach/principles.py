"""What each principle is worth: python -m benchmarks.coach.principles GAME [DEALS]

A bot that knows only the principles plays one seat among three `casual` bots, and then among three
`strong` ones. The same bot without one principle plays the same cards, and so do `casual` and
`skilled`. Each comparison stops once it is clear. This also writes the shipped figures.
"""

import json
import sys
from functools import cache, partial
from pathlib import Path

import numpy as np

import kartentisch as kt
from benchmarks.coach.players import SEATS, by_principles, play_on
from benchmarks.measure import mean_with_margin
from kartentisch.coach.principles import FOLDER, PRINCIPLES

OPPONENTS, LEVELS = ("casual", "strong"), ("casual", "skilled")
FIRST_SEED = 700_000
# The bar is so high that looking after each batch makes no false result likely.
BATCH, CLEAR_Z = 2000, 4


def gains(game, opponent, seed, names):
    """Return how much less the deal costs the bot with all principles than each of these others.

    One that lacks a principle is played out only from the first move at which it differs.
    """
    seat, principles, costs = seed % SEATS, PRINCIPLES[game], {}
    match = kt.Match(game, SEATS, seed=seed)
    for level in {*LEVELS} & names:
        costs[level] = play_on(match.copy(), seat, kt.bot(level, seed).choose, opponent)

    def choose(view):
        known = [each._replace(merit=cache_merit(each, view)) for each in principles]
        move = by_principles(known, seed, view)
        for name in names - costs.keys():
            if by_principles([each for each in known if each.id != name], seed, view) != move:
                fewer = partial(by_principles, [each for each in principles if each.id != name])
                costs[name] = play_on(match.copy(), seat, partial(fewer, seed), opponent)
        return move

    own = play_on(match, seat, choose, opponent)
    return {name: costs.get(name, own) - own for name in names}


def cache_merit(principle, view):
    of_move = cache(partial(principle.merit, view))
    return lambda _, move: of_move(move)


def is_clear(samples):
    return abs(np.mean(samples)) > CLEAR_Z * np.std(samples) / np.sqrt(len(samples))


def measure(game, level, deals):
    found = {name: [] for name in (*(each.id for each in PRINCIPLES[game]), *LEVELS)}
    names, opponent = set(found), kt.bot(level, 0)
    for done in range(deals):
        if done and not done % BATCH:
            names = {name for name in names - {"skilled"} if not is_clear(found[name])}
        if not names:
            break
        for name, gain in gains(game, opponent, FIRST_SEED + done, names).items():
            found[name].append(gain)
    print(f"{game}, among {level}: what the bot with all principles gains in a deal")
    for name, samples in found.items():
        other = f"over {name}" if name in LEVELS else f"by {name}"
        print(f"  {other:<22}{mean_with_margin(samples, 4)} in {len(samples)} deals", flush=True)
    return {name: round(float(np.mean(samples)), 4) for name, samples in found.items()}


def main(game, deals):
    by_level = {level: measure(game, level, deals) for level in OPPONENTS}
    figures = {
        each.id: {level: by_level[level][each.id] for level in OPPONENTS}
        for each in PRINCIPLES[game]
    }
    Path(str(FOLDER / f"{game}.json")).write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 40_000)
