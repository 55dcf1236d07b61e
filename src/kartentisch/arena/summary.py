"""From the sets' results to a ratio with a 95% interval. A set is one sample."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.arena.sets import DEALS, OTHERS, OWN, OWN_LOSSES

NORMAL, _TAIL = 1.959964, 0.025
_SMALL_SAMPLES = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """None where the results do not allow one."""

    value: float | None
    low: float | None
    high: float | None


def _student(samples: int) -> float:
    """The quantile of Student's t; from five degrees of freedom on, by its series."""
    freedom, z = samples - 1, NORMAL
    if freedom <= len(_SMALL_SAMPLES):
        return _SMALL_SAMPLES[freedom - 1]
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def ratio(results: NDArray[Any], players: int) -> Estimate:
    """The tested bot's mean penalty over its opponents', with Fieller's interval."""
    own, others = results[:, OWN] * (players - 1.0), results[:, OTHERS] * 1.0
    if not others.any():
        return Estimate(None, None, None)
    value, samples = float(own.sum() / others.sum()), len(results)
    if samples < 2:
        return Estimate(value, None, None)
    # The shifts from `value` at which own - ratio * others does not differ from zero.
    spread = np.cov(own - value * others, others) * _student(samples) ** 2 / samples
    square = others.mean() ** 2 - spread[1, 1]
    if not own.any():  # at most in so many sets does it fare like the others
        return Estimate(0.0, 0.0, 1 - _TAIL ** (1 / samples))
    if value == 1 and not spread[0, 0]:
        return Estimate(value, value, value)
    if square <= 0 or not spread[0, 0]:
        return Estimate(value, 0.0, None)
    reach = math.sqrt(spread[0, 1] ** 2 + square * spread[0, 0])
    low, high = (float(value + (sign * reach - spread[0, 1]) / square) for sign in (-1, 1))
    return Estimate(value, max(0.0, low), high)


def share_lost(results: NDArray[Any], players: int) -> Estimate:
    """The share of matches that the tested bot lost, with Wilson's interval."""
    shares = results[:, OWN_LOSSES] / players
    value, sets = float(shares.mean()), len(results)
    # A set is worth between one match and all of its own, by how alike they turn out.
    variance = float(shares.var(ddof=1)) if sets > 1 else 0
    count = sets * (min(players, max(1, value * (1 - value) / variance)) if variance else 1)
    return wilson(value, count)


def wilson(value: float, count: float) -> Estimate:
    """A share of so many independent trials, with Wilson's interval."""
    pull = NORMAL**2 / count
    middle = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(0.0, middle - reach), min(1.0, middle + reach))


def mean_penalties(results: NDArray[Any], players: int) -> tuple[float, float]:
    """In a deal: the tested bot's, and an opponent's."""
    totals = results.sum(axis=0)
    return float(totals[OWN] / totals[DEALS]), float(totals[OTHERS] / totals[DEALS] / (players - 1))
