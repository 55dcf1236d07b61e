"""Whether one policy beats another, on duplicate cards from sampled standings and rules."""

import numpy as np

from kartentisch.arena.summary import Z_975, Estimate
from kartentisch.core.game import Game
from kartentisch.games.kernels import FloatArray
from kartentisch.games.trajectory import MAX_SEATS, as_trajectory
from kartentisch.search.population import STRONG, STYLE_COUNT
from kartentisch.search.weights import Weights, policy_as
from training import selfplay
from training.starts import sample_starts

OTHER = STRONG + STYLE_COUNT  # This player makes the best move of the policy `earlier`.


def advantage(
    game: Game, tested: Weights, other: Weights, sets: int, rng: np.random.Generator
) -> Estimate:
    """Return how much more reward the tested policy gets than the other would in its seat.

    Each deal is played once by the other alone, and once with the tested policy in each seat.
    """
    starts, seeds = sample_starts(game, sets, rng), rng.integers(2**62, size=sets)
    seats = np.array([as_trajectory(start).seats for start in starts])

    weights = {**tested, **policy_as("earlier", other)}

    def rewards(seat: int | None) -> FloatArray:
        rows = np.flatnonzero(seats > (seat or 0))
        table = [STRONG if each == seat else OTHER for each in range(MAX_SEATS)]
        tables = np.tile(table, (len(rows), 1))
        job = selfplay.Job(game.name, starts[rows], seeds[rows], tables, weights, False)
        found = np.zeros((sets, MAX_SEATS))
        found[rows] = selfplay.play(job).outcomes.rewards
        return found

    own = sum(rewards(seat)[:, seat] for seat in range(seats.max()))
    gains = (own - rewards(None).sum(axis=1)) / seats
    mean, margin = float(gains.mean()), Z_975 * float(gains.std(ddof=1)) / sets**0.5
    return Estimate(mean, mean - margin, mean + margin)
