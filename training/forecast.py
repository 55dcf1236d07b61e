"""Refit the forecaster in a file of weights: python -m training.forecast GAME FILE

In training the policy explores. Here it plays its best moves, as `strong` does, and far more deals
go by in a second.
"""

import argparse

import numpy as np
import torch
from rich.progress import track

from kartentisch.games import load_game
from kartentisch.games.kernels import load_kernels
from training import selfplay
from training.files import load_weights, save_weights
from training.learning import Learner
from training.options import step_parser
from training.starts import renewed, sample_starts

DEALS_PER_ROUND = 2000


def train(options: argparse.Namespace) -> None:
    """Go on training the file's forecaster, and write it back."""
    torch.set_num_threads(1)
    game, rng = load_game(options.game), np.random.default_rng(options.seed)
    learner = Learner(load_kernels(game.name), options.seed)
    learner.networks.set_weights(load_weights(options.file, game.name))
    starts, nobody = sample_starts(game, DEALS_PER_ROUND, rng), np.zeros(DEALS_PER_ROUND, np.int64)
    for number in track(range(1, options.rounds + 1), game.name):
        seeds, weights = rng.integers(2**62, size=DEALS_PER_ROUND), learner.networks.weights()
        played = selfplay.play(selfplay.Job(game.name, starts, seeds, nobody, (weights, {}), False))
        learner.learn(*played, number / options.rounds, rng, with_policy=False)
        starts = renewed(game, played.outcomes.starts, played.outcomes.ended, rng)
    save_weights(options.file, game.name, learner.networks.weights())


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    return step_parser(__doc__, rounds=300, on_a_file=True)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    train(parser().parse_args())
