"""Whether the measure of skill orders the levels: python -m benchmarks.coach.skill FOLDER

FOLDER is a pool from `benchmarks.coach.pool`. This also writes the levels' shipped figures.
"""

import json
import sys
from dataclasses import asdict, astuple
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from benchmarks.coach.pool import LEVELS, deal_of, decisions_of, read_pool
from benchmarks.measure import share
from kartentisch.coach import judge, skill
from kartentisch.games import GAMES

DEALS, RESAMPLES = 100, 10_000


def verdicts_of(entry):
    pairs = zip(decisions_of(entry), entry["verdicts"], strict=True)
    return [SimpleNamespace(**verdict, stake=judge.stake(each.view)) for each, verdict in pairs]


def penalty_of(entry):
    return deal_of(entry).replayed().penalties[entry["seat"]]


def in_order(by_level):
    """Return how often the means of resampled deals fall from level to level.

    Each level's deals are drawn separately, as if each had had other cards.
    """
    rng = np.random.default_rng(0)
    means = [rng.choice(values, (RESAMPLES, DEALS)).mean(axis=1) for values in by_level]
    return (np.diff(means, axis=0) < 0).all(axis=0).mean()


def measure(game, pool):
    entries = {level: [each for each in pool if each["level"] == level] for level in LEVELS}
    judged = {level: [*map(verdicts_of, entries[level])] for level in LEVELS}
    costs = {level: [skill.deal_cost(game, each) for each in judged[level]] for level in LEVELS}
    skills = {level: skill.skill_of(costs[level]) for level in LEVELS}
    for level, (cost, low, high, deals) in zip(LEVELS, map(astuple, skills.values()), strict=True):
        mistakes = share([v["mistake"] for each in entries[level] for v in each["verdicts"]])
        print(f"{game}, {level}: {cost:.3f} ({low:.3f} to {high:.3f}) in {deals} deals", end="")
        print(f"; mistakes {mistakes}")
    print(f"in order from {DEALS} deals each: {in_order(costs.values()):.1%}")
    others = {
        "without the cap": [
            [sum(v.regret / v.stake for v in deal) for deal in each] for each in judged.values()
        ],
        "by the penalties instead": [[*map(penalty_of, each)] for each in entries.values()],
    }
    for name, by_level in others.items():
        if all(by_level):
            print(f"  {name}: {in_order(by_level):.1%}")
    return {
        level: {name: round(value, 4) for name, value in asdict(each).items()}
        for level, each in skills.items()
    }


if __name__ == "__main__":
    for game in GAMES:
        figures = json.dumps(measure(game, read_pool(sys.argv[1], game)), indent=2)
        Path(str(skill.LEVELS_FOLDER / f"{game}.json")).write_text(figures + "\n")
