"""Refit the forecaster in a file of weights: python -m training.forecast GAME FILE

In training, the policy plays itself. Here tables from the population play whole matches, so that
the forecaster learns to tell from a match's course what kind of table it is.
"""

import argparse

import numpy as np
import torch
from rich.progress import track

from kartentisch.games import load_game
from kartentisch.games.kernels import load_kernels
from training.files import load_weights, save_weights
from training.learning import Learner
from training.matches import play_matches
from training.options import step_parser
from training.selfplay import Int64s
from training.starts import sample_starts, sample_tables

MATCHES_PER_ROUND = 2000
MAX_DEALS = 32  # If a match lasts longer, the forecast at that point stands in for its result.


def last_rows(matches: Int64s) -> Int64s:
    """Return for each deal the row of its match's last."""
    last = np.zeros(matches.max() + 1, np.int64)
    np.maximum.at(last, matches, np.arange(len(matches)))
    return last[matches]


def train(options: argparse.Namespace) -> None:
    """Go on training the file's forecaster on the matches' results, and write it back."""
    torch.set_num_threads(1)
    game, rng = load_game(options.game), np.random.default_rng(options.seed)
    weights, learner = load_weights(options.file, game.name), Learner(load_kernels(game.name), 0)
    learner.networks.set_weights(weights)
    for number in track(range(options.rounds), game.name):
        starts = sample_starts(game, MATCHES_PER_ROUND, rng)
        tables = sample_tables(MATCHES_PER_ROUND, rng)
        outcomes, matches = play_matches(game, weights, starts, tables, MAX_DEALS, rng)
        learner.set_progress(number / options.rounds)
        learner.learn_risks(outcomes._replace(risks=outcomes.risks[last_rows(matches)]), rng)
        learnt = learner.networks.forecaster.named_parameters("forecaster")
        weights = {**weights, **{name: each.detach().numpy() for name, each in learnt}}
    save_weights(options.file, game.name, weights)


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    return step_parser(__doc__, rounds=60, on_a_file=True)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    train(parser().parse_args())
