"""Are mistakes worse against strangers too? python -m benchmarks.coach.mistakes FOLDER GAME FILE

FOLDER is a pool from `benchmarks.coach.pool`, and FILE has weights that the judge has never used.
Each of 300 mistakes of `casual` and `skilled` is played out beside the better move, with that
file's policy in every other seat and without a critic. The deals are sampled anew.
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.coach.explanations import mistakes
from benchmarks.coach.pool import read_pool
from benchmarks.measure import share
from kartentisch.search.measurements import Measurements
from kartentisch.search.playouts import Playouts
from kartentisch.search.population import STRONG, STYLE_COUNT
from kartentisch.search.rollouts import COST
from kartentisch.search.weights import packed, policy_as, read_weights, shipped_path

MISTAKES, SEED = 300, 5
SAMPLES, MAX_SAMPLES, CLEAR_Z = 256, 4096, 3  # The deals are doubled until the sign is clear.


def regret_among_strangers(view, best, move, networks):
    playouts = Playouts(view, networks, SEED, SAMPLES, horizon=0)
    seats = np.arange(len(view.standing))
    playouts.tables[:] = np.where(seats == view.seat, STRONG, STRONG + STYLE_COUNT)
    measured, moves = Measurements(playouts), [*map(view.legal_moves.index, (best, move))]
    done = 0
    while True:
        measured.measure(moves, done or SAMPLES)
        done += done or SAMPLES
        mean, error = (each[moves[1], COST] for each in measured.compared_with(moves[0]))
        if abs(mean) > CLEAR_Z * error or done >= MAX_SAMPLES:
            return mean


def main(folder, game, file):
    own, stranger = (read_weights(path)[1] for path in (shipped_path(game), Path(file)))
    networks = packed({**own, **policy_as("earlier", stranger)})
    regrets = [
        regret_among_strangers(decision.view, best, decision.move, networks)
        for _, decision, best in islice(mistakes(read_pool(folder, game)), MISTAKES)
    ]
    print(f"{game}: worse among strangers too: {share(np.greater(regrets, 0))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
