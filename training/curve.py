"""The learning curve, as a picture."""

from pathlib import Path

from matplotlib.figure import Figure

Curve = list[dict[str, float]]  # Each checkpoint adds its round, its ratio and other figures.


def draw_curve(curve: Curve, path: Path) -> None:
    """Draw the arena's ratio against three `casual` opponents by round, with its 95% interval."""
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    known = [point for point in curve if point["high"] is not None]
    rounds, ratio, low, high = (
        [point[key] for point in known] for key in ("round", "value", "low", "high")
    )
    axes.plot(rounds, ratio, marker=".")
    axes.fill_between(rounds, low, high, alpha=0.2)
    axes.axhline(1, color="grey", linewidth=0.8)
    axes.set(xlabel="round", ylabel="penalty ratio against casual", ylim=(0, None))
    figure.savefig(path, dpi=110)
