"""A rating that is free of luck, from what a player's decisions cost whatever the results were.

A deal's cost is the sum of its regrets. In Kalter Schlag each regret is first divided by its stake,
so that a table that doubles a lot does not make its players look worse. Each is then capped, as
chess sites cap centipawn loss: otherwise one or two blunders would outweigh a hundred deals.

Each level has a fixed rating and a measured cost. A player's rating is interpolated between them.
"""

import json
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Protocol

import numpy as np

from kartentisch.coach.coaches import TUNING
from kartentisch.games.kernels import FloatArray

LEVEL_RATINGS = {"random": 400, "casual": 1000, "skilled": 1200, "strong": 1600, "expert": 2000}
STEP = 10
SCALE = np.arange(0, LEVEL_RATINGS["expert"] + STEP, STEP)
Z_975 = 1.96
# Players whose decisions cost the same can differ in strength, since some mistakes pass the cap
# and others add up. So no number of deals makes an interval narrower than this on either side.
LEAST_MARGIN = 200
LEVELS_FOLDER = resources.files("kartentisch.coach") / "levels"


class Judged(Protocol):
    """This is the part of a `Verdict` that a rating is made from."""

    @property
    def regret(self) -> float:
        """The move is expected to cost this much more than the best one."""

    @property
    def stake(self) -> float:
        """Calls multiply the regret by about this much."""


@dataclass(frozen=True, slots=True)
class PlayerRating:
    """A rating from so many deals, with its 95% interval."""

    value: int
    low: int
    high: int
    deals: int


def deal_cost(game: str, verdicts: Iterable[Judged]) -> float:
    """Return what one seat's decisions in one deal cost, in undoubled points or in chips."""
    return math.fsum(min(each.regret / each.stake, TUNING[game].max_regret) for each in verdicts)


def rating_of(game: str, costs: Sequence[float]) -> PlayerRating:
    """Rate a player by the `deal_cost` of at least one deal.

    As in a score interval, the bounds span all ratings whose players could well have had this mean.
    """
    means, deviations = _by_rating(game)
    gaps = np.abs(means - min(max(statistics.fmean(costs), means[-1]), means[0]))
    value = int(SCALE[gaps.argmin()])
    fitting = SCALE[gaps <= gaps.min() + Z_975 * deviations / math.sqrt(len(costs))]
    below, above = (
        STEP * round(math.hypot(bound - value, LEAST_MARGIN) / STEP) for bound in fitting[[0, -1]]
    )
    return PlayerRating(
        value, max(value - below, 0), min(value + above, int(SCALE[-1])), len(costs)
    )


def outgrown_level(rating: PlayerRating) -> str | None:
    """Return the strongest level that the player is clearly ahead of, if there is one."""
    return next((name for name, at in reversed(LEVEL_RATINGS.items()) if at < rating.low), None)


@cache
def _by_rating(game: str) -> tuple[FloatArray, FloatArray]:
    """Return the mean and the standard deviation of a deal's cost at each point of `SCALE`.

    `benchmarks.coach.levels` measures them for the levels, with four players.
    """
    measured = json.loads((LEVELS_FOLDER / f"{game}.json").read_text("utf-8"))
    ratings = [*LEVEL_RATINGS.values()]
    means, deviations = (
        [measured[name][key] for name in LEVEL_RATINGS] for key in ("cost", "deviation")
    )
    # Below the weakest level, the line through the two weakest goes on.
    worst = means[0] + (means[0] - means[1]) * ratings[0] / (ratings[1] - ratings[0])
    return np.interp(SCALE, [0, *ratings], [worst, *means]), np.interp(SCALE, ratings, deviations)
