"""How the benchmarks sum up repeated measurements."""

import numpy as np

from kartentisch.arena.summary import wilson


def interval(samples, digits=2, percentile=50):
    """Format the median or another percentile, with a 95% bootstrap interval for it."""
    resampled = np.random.default_rng(0).choice(samples, (1000, len(samples)))
    low, high = np.percentile(np.percentile(resampled, percentile, axis=1), [2.5, 97.5])
    return (
        f"{np.percentile(samples, percentile):.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"
    )


def mean_with_margin(samples, digits=3):
    """Format the mean of independent samples, with the half-width of its 95% interval."""
    margin = 1.96 * np.std(samples, ddof=1) / np.sqrt(len(samples))
    return f"{np.mean(samples):.{digits}f} ± {margin:.{digits}f}"


def share(hits):
    """Format the share of true values, with its 95% Wilson interval and their number."""
    value, low, high = wilson(np.mean(hits), len(hits))
    return f"{value:.1%} ({low:.1%} to {high:.1%}) of {len(hits)}"
