"""Pictures of results. The ending of a file's name decides the kind of picture."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from kartentisch.arena import summary
from kartentisch.arena.ratings import Rating

POINTS = 100
MAX_LABEL_LENGTH = 32
GREEN = "#1c5a45"


def plot(results: NDArray[np.int64], players: int, title: str, path: Path) -> None:
    """Draw how a contest's ratio settles as the sets add up."""
    counts = np.unique(np.linspace(1 + len(results) // 25, len(results), POINTS).astype(int))
    ratio, low, high = np.array([summary.ratio(results[:n], players) for n in counts], float).T
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.axhline(1, color="grey", linewidth=0.8, label="par")
    axes.fill_between(counts, low, high, color=GREEN, alpha=0.2, label="95% interval")
    axes.plot(counts, ratio, color=GREEN, label="ratio (lower is better)")
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="sets of cards", ylim=(0, None))
    axes.legend()
    figure.savefig(path, dpi=120)


def plot_ratings(ratings: Mapping[str, Rating], title: str, path: Path) -> None:
    """Draw a tournament's ratings with their intervals, the best at the top."""
    rating, low, high = np.array([*ratings.values()]).T
    rows = range(len(ratings))
    figure = Figure(figsize=(7, 1.4 + 0.4 * len(ratings)), layout="constrained")
    axes = figure.subplots()
    axes.errorbar(rating, rows, xerr=[rating - low, high - rating], fmt="o", color=GREEN, capsize=4)
    axes.set_yticks(rows, [name[:MAX_LABEL_LENGTH] for name in ratings], parse_math=False)
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="rating, with its 95% interval", ylim=(len(ratings) - 0.5, -0.5))
    axes.grid(axis="x", alpha=0.3)
    figure.savefig(path, dpi=120)
