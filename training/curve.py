"""The learning curve."""

from pathlib import Path

from matplotlib.figure import Figure


def draw_curve(curve: list[dict], path: Path) -> None:
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    known = [point for point in curve if point["high"] is not None]
    rounds, ratio, low, high = (
        [point[key] for point in known] for key in ("round", "value", "low", "high")
    )
    axes.plot(rounds, ratio, marker=".")
    axes.fill_between(rounds, low, high, alpha=0.2)
    axes.axhline(1, color="grey", linewidth=0.8)
    axes.set(xlabel="round", ylabel="ratio among three casual", ylim=(0, None))
    figure.savefig(path, dpi=110)
