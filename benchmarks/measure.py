"""How the benchmarks sum up repeated measurements."""

import numpy as np


def interval(samples, digits=2):
    """The median, and a 95% bootstrap interval for it."""
    resampled = np.random.default_rng(0).choice(samples, (2000, len(samples)))
    low, high = np.percentile(np.median(resampled, axis=1), [2.5, 97.5])
    return f"{np.median(samples):.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"
