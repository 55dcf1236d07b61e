"""Skill apart from luck: what a player's decisions cost in a deal, whatever its result was.

The measure is the sum of a deal's regrets. In Kalter Schlag each regret is first divided by its
stake, so that a table that doubles a lot does not make its players look worse. Each is then capped,
as chess sites cap centipawn loss: otherwise one or two blunders would outweigh a hundred deals.
"""

import json
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Protocol

from kartentisch.coach.coaches import TUNING

Z_975 = 1.96
MIN_DEALS = 10  # Fewer deals than this give no interval worth showing.
LEVELS_FOLDER = resources.files("kartentisch.coach") / "levels"


class Judged(Protocol):
    """This is the part of a `Verdict` that skill is measured from."""

    @property
    def regret(self) -> float:
        """The move is expected to cost this much more than the best one."""

    @property
    def stake(self) -> float:
        """Calls multiply the regret by about this much."""


@dataclass(frozen=True, slots=True)
class Skill:
    """The mean cost of a deal's decisions, with its 95% interval. Lower is better.

    The bounds are None if there are too few deals to compute them.
    """

    cost: float
    low: float | None
    high: float | None
    deals: int


def deal_cost(game: str, verdicts: Iterable[Judged]) -> float:
    """Return what one seat's decisions in one deal cost, in undoubled points or in chips."""
    return math.fsum(min(each.regret / each.stake, TUNING[game].max_regret) for each in verdicts)


def skill_of(costs: Sequence[float]) -> Skill:
    """Sum up the `deal_cost` of at least one deal."""
    mean, deals = statistics.fmean(costs), len(costs)
    if deals < MIN_DEALS or not mean:
        return Skill(mean, None, None, deals)
    # Costs are skewed and never negative, so the interval is symmetric on a logarithmic scale.
    factor = math.exp(Z_975 * statistics.stdev(costs) / math.sqrt(deals) / mean)
    return Skill(mean, mean / factor, mean * factor, deals)


@cache
def bot_levels(game: str) -> dict[str, Skill]:
    """Return each level's skill with four players, the weakest first.

    `benchmarks.coach.skill` measures them. `expert` is missing, since it is the judge.
    """
    measured = json.loads((LEVELS_FOLDER / f"{game}.json").read_text("utf-8"))
    return {level: Skill(**figures) for level, figures in measured.items()}
