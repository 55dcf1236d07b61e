"""The learning curve, as a picture."""

from pathlib import Path

from matplotlib.figure import Figure

Curve = list[dict[str, float]]  # Each checkpoint adds its round, its advantage and other figures.


def draw_curve(curve: Curve, path: Path) -> None:
    """Draw each checkpoint's advantage over the last accepted one, with its 95% interval."""
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    rounds, value, low, high = (
        [point[key] for point in curve] for key in ("round", "value", "low", "high")
    )
    axes.plot(rounds, value, marker=".")
    axes.fill_between(rounds, low, high, alpha=0.2)
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set(xlabel="round", ylabel="reward over the last accepted")
    figure.savefig(path, dpi=110)
