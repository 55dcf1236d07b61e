"""A picture of how the ratio settles as the sets add up."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from kartentisch.arena import summary

POINTS = 100


def plot(results: NDArray[np.int64], players: int, title: str, path: Path) -> None:
    """Draw the running ratio into a file, whose ending decides the kind of picture."""
    counts = np.unique(np.linspace(1 + len(results) // 25, len(results), POINTS).astype(int))
    ratio, low, high = np.array([summary.ratio(results[:n], players) for n in counts], float).T
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.axhline(1, color="grey", linewidth=0.8, label="par")
    axes.fill_between(counts, low, high, color="#1c5a45", alpha=0.2, label="95% interval")
    axes.plot(counts, ratio, color="#1c5a45", label="ratio (lower is better)")
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="sets of cards", ylim=(0, None))
    axes.legend()
    figure.savefig(path, dpi=120)
