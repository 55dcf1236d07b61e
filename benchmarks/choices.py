"""Does `expert` follow its evidence? python -m benchmarks.choices GAME [POSITIONS]

In positions reached by random play, every legal move is played out again in other deals, always to
the deal's end and so without the critic. A move refutes `expert`'s choice if it is better in both
cost and risk by more than four standard errors. The baseline is `strong`'s choice.

This also checks `error`: how often a second search with another seed lands within two of them.
"""

import random
import sys

import numpy as np

import kartentisch as kt
from kartentisch.arena.summary import wilson
from kartentisch.search.measurements import Measurements
from kartentisch.search.playouts import Playouts
from kartentisch.search.rollouts import COST, RISK
from kartentisch.search.weights import shipped_networks

FIRST_SEED, JUDGES_SEED = 100_000, 777
SAMPLES = (64, 192, 768)  # A move drops out after a stage if it cannot refute either choice.
REFUTING_Z = 4
LEVELS = ("expert", "strong")
CHECK_ERRORS_EVERY = 20


def position(game, seed):
    """Return a view with several legal moves, from a match that is played at random."""
    rng, match, views = random.Random(seed), kt.Match(game, 4, seed=seed), []
    while not match.is_over:
        if len(match.legal_moves()) > 1:
            views.append(match.view(match.turn))
        match.play(rng.choice(match.legal_moves()))
    return rng.choice(views)


def advantages(measured, choice):
    """Return by how many standard errors each move beats the choice, in the lesser measure."""
    means, errors = (each[:, [COST, RISK]] for each in measured.compared_with(choice))
    return (-means / np.maximum(errors, 1e-9)).min(axis=1)


def refutations(view, choices):
    """Return for each choice the most standard errors by which another move beats it."""
    networks = shipped_networks(view.game)
    measured = Measurements(Playouts(view, networks, JUDGES_SEED, sum(SAMPLES), horizon=0))
    indexes, moves = [*map(view.legal_moves.index, choices)], range(len(view.legal_moves))
    done = 0
    for samples in SAMPLES:
        measured.measure([*indexes, *moves], samples)
        best, done = (
            np.max([advantages(measured, each) for each in indexes], axis=0),
            done + samples,
        )
        # A move that will reach four errors in the end is seldom two short of its way there.
        hopeful = best > REFUTING_Z * (done / sum(SAMPLES)) ** 0.5 - 2
        if not (moves := np.flatnonzero(hopeful & (best != 0)).tolist()):
            break
    return [advantages(measured, each).max() for each in indexes]


def within_two_errors(view, seed):
    """Yield for each move whether another seed's search agrees with it, as `error` claims."""
    first, second = (kt.bot("expert", each).values(view) for each in (seed, -seed))
    if first[0].move is second[0].move:  # The errors then describe the same difference.
        again = {value.move: value for value in second}
        for value in first[1:]:
            other = again[value.move]
            gap = value.cost - first[0].cost - other.cost + second[0].cost
            if error := np.hypot(value.error, other.error):
                yield abs(gap) <= 2 * error


def main(game, count):
    found, covered = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        view = position(game, seed)
        found.append(refutations(view, [kt.bot(each, seed).choose(view) for each in LEVELS]))
        if found[-1][0] > REFUTING_Z:
            print(f"seed {seed}: refuted by {found[-1][0]:.1f} standard errors", flush=True)
        if seed % CHECK_ERRORS_EVERY == 0:
            covered += within_two_errors(view, seed)
    for level, scores in zip(LEVELS, np.transpose(found), strict=True):
        print(f"{level}: {(scores > REFUTING_Z).sum()} of {count} choices refuted")
    value, low, high = wilson(np.mean(covered), len(covered))
    print(f"within two errors: {value:.1%} ({low:.1%} to {high:.1%}) of {len(covered)} values")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1000)
