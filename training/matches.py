"""Whole matches in the compiled loop. This part needs no PyTorch."""

import numpy as np

from kartentisch.core.game import Game
from kartentisch.jit import Buffer
from kartentisch.search.population import Players
from kartentisch.search.weights import Weights
from training import selfplay
from training.selfplay import Int64s, Outcomes, joined


def play_matches(
    game: Game,
    weights: Weights,
    starts: Buffer,
    tables: Players,
    deals: float,
    rng: np.random.Generator,
) -> tuple[Outcomes, Int64s]:
    """Play at most so many deals of each match. Return them all in order, and each one's match."""
    running, played, matches = np.arange(len(starts)), list[Outcomes](), []
    while len(running) and len(played) < deals:
        seeds = rng.integers(2**62, size=len(running))
        job = selfplay.Job(game.name, starts, seeds, tables[running], weights, False)
        played.append(after := selfplay.play(job).outcomes)
        matches.append(running)
        starts, running = after.starts[~after.ended], running[~after.ended]
    return joined(played), np.concatenate(matches)
