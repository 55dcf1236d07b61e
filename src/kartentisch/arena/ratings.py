"""A tournament's statistics: ratings with 95% intervals, and a sequential test of two bots.

Both take *scores*, with a row for each set and a column for each bot. A lower score is better, and
a bot that sat a set out has NaN.
"""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
from openskill.models import PlackettLuce

from kartentisch.arena.summary import Z_975
from kartentisch.core.errors import BadInput
from kartentisch.games.kernels import FloatArray

MEAN_RATING = 1500
ELO_SCALE = 400 / math.log(10)  # A lead of 400 is odds of ten to one, as in chess.
PRIOR_DEVIATION = 350  # This is how uncertain a rating is without any results.
# OpenSkill learns set by set, and overshoots if it starts very uncertain. So it makes a few passes
# in small steps, each from the ratings of the last, which approach the likeliest ratings.
PASSES, STEP_DEVIATION = 4, 75
ERROR_RATE = 0.05  # The sequential test errs this often in either direction.
MIN_SETS_TO_STOP = 50  # With fewer, a set's variance is too uncertain.

Answer = Literal["better", "not-better", "undecided"]


class Rating(NamedTuple):
    """A bot's rating, and its 95% interval."""

    rating: float
    low: float
    high: float


def ratings_of(scores: FloatArray) -> list[Rating]:
    """Rate the bots by OpenSkill's Plackett-Luce model."""
    # A bot's skill is fixed, so nothing is forgotten (tau) and no update is damped (gamma).
    model, rankings = PlackettLuce(tau=0, gamma=lambda *_: 1), list(_rankings(scores))
    means = np.zeros(scores.shape[1])
    for _ in range(PASSES):
        bots = [model.rating(mean, STEP_DEVIATION) for mean in means.tolist()]
        for ranking in rankings:
            # The model's scale is the root of the sum of sigma² + beta², which this keeps at Elo's.
            spare = ELO_SCALE**2 - sum(bots[bot].sigma ** 2 for bot in ranking)
            model.beta = math.sqrt(spare / len(ranking))
            rated = model.rate([[bots[bot]] for bot in ranking])
            for bot, (rating,) in zip(ranking, rated, strict=True):
                bots[bot] = rating
        means = np.array([bot.mu for bot in bots])
    precisions = np.array([bot.sigma**-2 - STEP_DEVIATION**-2 for bot in bots])
    precisions += PRIOR_DEVIATION**-2
    # A plain mean would pass a hopeless bot's uncertainty on to all the others.
    means += MEAN_RATING - np.average(means, weights=precisions)
    margins = Z_975 / np.sqrt(precisions)
    return [*map(Rating._make, np.c_[means, means - margins, means + margins].tolist())]


def _rankings(scores: FloatArray) -> Iterator[list[int]]:
    """Yield each set's bots, the best first.

    Ties are common and say little, but the model would grow surer with each. So of the bots that
    tie in a set, only one is ranked, chosen at random.
    """
    rng = np.random.default_rng(0)
    for row in scores:
        by_score = {row[bot]: bot for bot in rng.permutation(np.flatnonzero(~np.isnan(row)))}
        if len(by_score) > 1:
            yield [by_score[score] for score in sorted(by_score)]


class SequentialTest:
    """Wald's sequential probability ratio test of whether the first bot beats the second.

    One hypothesis is that their mean scores are equal, and the other that the first's is lower by
    so many percent. The likelihood is normal, with the variance seen so far, as in Fishtest.
    """

    def __init__(self, percent: float) -> None:
        if not 0 < percent < 100:
            raise BadInput("bad-value", f"the gain must be between 0 and 100%, not {percent:g}%")
        self._gain = percent / 100
        self._sets = 0
        self._new = self._old = self._squares = 0.0
        self.answer: Answer = "undecided"

    def add(self, new: float, old: float) -> None:
        """Take one more set's scores into account, if both bots played in it."""
        if math.isnan(new - old):
            return
        self._sets += 1
        self._old += old
        self._new += new
        self._squares += (old - new) ** 2
        # Under either hypothesis the higher total is the second bot's. Taking the higher one keeps
        # the hypotheses apart where the second bot hardly ever loses.
        higher = max(self._old, self._new)
        if self._sets < MIN_SETS_TO_STOP or not higher:
            return
        mean, hoped = (self._old - self._new) / self._sets, self._gain * higher / self._sets
        variance = self._squares / self._sets - mean**2
        # This is the log-likelihood ratio times the variance, which may be 0.
        evidence = self._sets * hoped * (mean - hoped / 2)
        if abs(evidence) >= variance * math.log((1 - ERROR_RATE) / ERROR_RATE):
            self.answer = "better" if evidence > 0 else "not-better"
