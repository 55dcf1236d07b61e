"""Statistics over the sets' results, with 95% intervals. Each set is one sample."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.arena.sets import DEALS, OTHERS, OWN, OWN_LOSSES

Z_975, _TAIL = 1.959964, 0.025
_SMALL_SAMPLES = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """A value and its interval. Each number is None when there are too few sets to compute it."""

    value: float | None
    low: float | None
    high: float | None


def _t_quantile(samples: int) -> float:
    """Return the quantile of Student's t, from a table or else by its Cornish-Fisher series."""
    freedom, z = samples - 1, Z_975
    if freedom <= len(_SMALL_SAMPLES):
        return _SMALL_SAMPLES[freedom - 1]
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def ratio(results: NDArray[np.int64], players: int) -> Estimate:
    """Return the tested bot's mean penalty divided by its opponents', with Fieller's interval."""
    own, others = results[:, OWN] * (players - 1.0), results[:, OTHERS] * 1.0
    if not others.any():
        return Estimate(None, None, None)
    value, samples = float(own.sum() / others.sum()), len(results)
    if samples < 2:
        return Estimate(value, None, None)
    # The interval holds the ratios at which own - ratio * others does not differ from zero.
    covariance = np.cov(own - value * others, others) * _t_quantile(samples) ** 2 / samples
    quadratic = others.mean() ** 2 - covariance[1, 1]
    if not own.any():
        # With no penalty in any set, approximate the ratio's bound by the Clopper-Pearson bound
        # on the chance that a set has one.
        return Estimate(0.0, 0.0, 1 - _TAIL ** (1 / samples))
    if value == 1 and not covariance[0, 0]:
        return Estimate(value, value, value)
    if quadratic <= 0 or not covariance[0, 0]:
        return Estimate(value, 0.0, None)
    half_width = math.sqrt(covariance[0, 1] ** 2 + quadratic * covariance[0, 0])
    low, high = (
        float(value + (sign * half_width - covariance[0, 1]) / quadratic) for sign in (-1, 1)
    )
    return Estimate(value, max(0.0, low), high)


def share_lost(results: NDArray[np.int64], players: int) -> Estimate:
    """Return the share of matches that the tested bot lost, with Wilson's interval."""
    shares = results[:, OWN_LOSSES] / players
    value, sets = float(shares.mean()), len(results)
    # A set's matches are correlated, so each set has an effective sample size between 1 and
    # `players` (the design effect).
    variance = float(shares.var(ddof=1)) if sets > 1 else 0
    count = sets * (min(players, max(1, value * (1 - value) / variance)) if variance else 1)
    return wilson(value, count)


def wilson(value: float, count: float) -> Estimate:
    """Return a share of so many independent trials, with Wilson's interval."""
    correction = Z_975**2 / count
    middle = (value + correction / 2) / (1 + correction)
    half_width = math.sqrt(correction * value * (1 - value) + correction**2 / 4) / (1 + correction)
    return Estimate(value, max(0.0, middle - half_width), min(1.0, middle + half_width))


def mean_penalties(results: NDArray[np.int64], players: int) -> tuple[float, float]:
    """Return the mean penalty in a deal, of the tested bot and of one opponent."""
    totals = results.sum(axis=0)
    return float(totals[OWN] / totals[DEALS]), float(totals[OTHERS] / totals[DEALS] / (players - 1))
