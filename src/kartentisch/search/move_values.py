"""What each move is worth: successive rounds of rollouts, for the moves that may yet be best."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from kartentisch.core.serialization import as_json
from kartentisch.core.values import Json, Move, View
from kartentisch.games.kernels import FloatArray, Prior
from kartentisch.jit import Buffer
from kartentisch.search.determinization import KnownCards
from kartentisch.search.measurements import OBJECTIVE, Measurements
from kartentisch.search.playouts import Playouts
from kartentisch.search.rollouts import CHANCE, COST, PENALTY
from kartentisch.search.sampler import CHAINS
from kartentisch.search.weights import shipped_networks

SEARCH_VERSION = 5  # Stored reviews name it. Raise it with any change to what the search finds.
# The first round tries every move, or unless it is thorough the policy's first so many.
MAX_CANDIDATES = 20
# Each round has a share of the effort, and each later one at most so many moves.
FIRST_SHARE, THOROUGH_FIRST_SHARE = 1 / 32, 1 / 8
ROUNDS = ((1 / 32, 14), (1 / 16, 9), (1 / 8, 6), (1 / 4, 4), (1 / 2, 3))
# If the rollouts then still favour other moves than the prior does, those get this much more.
DISPUTE_ROUND, DISPUTE_Z = (1 / 2, 3), 1
ELIMINATION_Z = 3  # A move rests while it is this many standard deviations behind the leader.
# How much is at stake differs widely between positions, so the prior is a mixture of one normal
# distribution at several scales. Its heavy tails let it decide between moves that the rollouts
# cannot tell apart, and give way to clear evidence.
PRIOR_SCALES = np.array([0.3, 1, 3, 10, 30])
PRIOR_WEIGHTS = np.array([0.25, 0.45, 0.22, 0.06, 0.02])
MAX_LOGIT_GAP = 20  # Moves that are further behind are all alike.


@dataclass(frozen=True, slots=True)
class MoveValue:
    """The search's estimates for one move.

    `error` is the standard error of its cost minus the best move's, and `risk` is the chance of
    losing the match.
    """

    move: Move
    cost: float
    error: float
    penalty: float
    risk: float

    def to_json(self) -> Json:
        """The same fields, with the move as text."""
        return as_json(self)


class Ranked(NamedTuple):
    """The value of some equal moves, which names the first. `chance` is that of a penalty."""

    value: MoveValue
    moves: tuple[Move, ...]
    chance: float
    certain: bool


def posterior(
    prior: Prior, logit_gaps: FloatArray, means: FloatArray, errors: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """Return the posterior mean and standard deviation of differences that were measured so."""
    expected = prior.per_logit * logit_gaps[:, None]
    centre = expected * PRIOR_SCALES
    spread = (prior.deviation + np.abs(expected) / 2) * PRIOR_SCALES
    surprise, total = means[:, None] - centre, spread**2 + errors[:, None] ** 2
    log_weights = np.log(PRIOR_WEIGHTS) - (surprise**2 / total + np.log(total)) / 2
    weights = np.exp(log_weights - log_weights.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    trust = spread**2 / total
    by_scale = centre + trust * surprise
    mean = (weights * by_scale).sum(axis=1)
    variances = trust * errors[:, None] ** 2 + (by_scale - mean[:, None]) ** 2
    return mean, np.sqrt((weights * variances).sum(axis=1))


class MoveEvaluation:
    """The search for one view. `effort` counts the determinizations.

    With `thorough`, even moves that are clearly bad are measured well.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        effort: int,
        thorough: bool = False,
        networks: Buffer | None = None,
        known: KnownCards | None = None,
    ) -> None:
        self._view = view
        networks = shipped_networks(view.game) if networks is None else networks
        self._playouts = playouts = Playouts(view, networks, seed, effort, known)
        self._measured, logits = Measurements(playouts), playouts.logits
        # Where some moves are certain, no other can lead.
        self._barred = playouts.certain < playouts.certain.any()
        by_policy = sorted({*playouts.firsts}, key=lambda m: (self._barred[m], -logits[m], m))
        self._distinct = by_policy if thorough else by_policy[:MAX_CANDIDATES]
        self._logit_gaps = np.minimum(logits.max() - logits, MAX_LOGIT_GAP)
        self._leader = by_policy[0]
        first_share = THOROUGH_FIRST_SHARE if thorough else FIRST_SHARE
        self._measure(self._distinct, effort * first_share)
        for share, most in ROUNDS:
            if effort * share < CHAINS / 2:  # No round can be that small.
                continue
            if challengers := self._challengers(disputed=False)[: most - 1]:
                self._measure(challengers, effort * share)
        share, most = DISPUTE_ROUND
        if challengers := self._challengers(disputed=True)[: most - 1]:
            self._measure(challengers, effort * share)

    def refine(self, moves: Sequence[Move], effort: int) -> None:
        """Try these moves, and the best so far, in more determinizations."""
        self._measure([*map(self._view.legal_moves.index, moves)], effort)

    def settle(self, count: int, samples: int) -> None:
        """Go on until so many of the best moves have met the leader in at least so many deals."""
        for _ in range(count):  # Each turn can change the order, and so call for another.
            best = self._order()[:count]
            met = self._measured.shared_samples(self._leader).sum(axis=0)
            if not (short := [move for move in best if met[move] < samples]):
                return
            self._measure(short, samples - met[short].min())

    def _measure(self, moves: Sequence[int], samples: float) -> None:
        """Try the moves beside the leader, and hand the lead to one of them that is now better."""
        self._measured.measure([self._leader, *moves], samples)
        firsts = self._playouts.firsts
        rivals = {self._leader, *(firsts[move] for move in moves if not self._barred[move])}
        while True:
            self._compare()
            rivals.remove(self._leader)  # Each leads at most once, so this cannot go in circles.
            best = min(sorted(rivals), key=self._regrets.__getitem__, default=None)
            if best is None or self._regrets[best] >= 0:
                return
            self._leader = best

    def _compare(self) -> None:
        """Estimate each move's regret, which is its objective minus the leader's."""
        self._means, self._errors = self._measured.compared_with(self._leader)
        self._regrets, self._deviations = posterior(
            self._playouts.kernels.PRIOR,
            self._logit_gaps - self._logit_gaps[self._leader],
            self._means[:, OBJECTIVE],
            self._errors[:, OBJECTIVE],
        )

    def _challengers(self, disputed: bool) -> list[int]:
        """Return the moves that may beat the leader, the likeliest first.

        With `disputed`, return those that the rollouts alone would put ahead of it.
        """
        means, errors = self._means[:, OBJECTIVE], self._errors[:, OBJECTIVE]
        open_moves = [move for move in self._distinct if errors[move] and not self._barred[move]]
        # A move stays in the race if either the posterior or the rollouts alone speak for it.
        measured = {move: means[move] / errors[move] + DISPUTE_Z for move in open_moves}
        behind = {
            move: min(measured[move], self._regrets[move] / self._deviations[move])
            for move in open_moves
        }
        z_scores, limit = (measured, 0) if disputed else (behind, ELIMINATION_Z)
        return sorted(
            (move for move in open_moves if z_scores[move] < limit), key=z_scores.__getitem__
        )

    def _order(self) -> list[int]:
        """Return the first of each set of equal moves that was tried, the best first."""
        tried = sorted({self._playouts.firsts[move] for move in self._measured.tried()})
        return sorted(tried, key=lambda move: (move != self._leader, self._regrets[move]))

    def ranking(self) -> tuple[Ranked, ...]:
        """Return the moves that were tried, the best for the match first.

        The figures are moved by as much as the prior has moved the objective. So they give this
        very order, and no move is better than an earlier one in both cost and risk.
        """
        playouts, seats = self._playouts, len(self._view.standing)
        # An estimate can overshoot this. Where it is 1, a penalty's mean is also its chance.
        most = playouts.kernels.MAX_PENALTY
        per_shift = self._measured.units.copy()
        per_shift[PENALTY] *= (seats - 1) / seats
        per_shift[CHANCE] = per_shift[PENALTY] * (most == 1)
        shifts = np.maximum(self._regrets, 0) - self._means[:, OBJECTIVE]
        means = self._measured.mean(self._leader) + self._means + np.outer(shifts, per_shift)
        means[:, PENALTY:] = means[:, PENALTY:].clip(0, [most, 1, 1, np.inf])
        means[playouts.certain, PENALTY] = means[playouts.certain, CHANCE] = 0
        ranking = []
        for first in self._order():
            legal = zip(self._view.legal_moves, playouts.firsts, strict=True)
            moves = tuple(move for move, each in legal if each == first)
            cost, penalty, risk, chance, _ = means[first].tolist()
            value = MoveValue(moves[0], cost, float(self._errors[first, COST]), penalty, risk)
            ranking.append(Ranked(value, moves, chance, bool(playouts.certain[first])))
        return tuple(ranking)

    def values(self) -> tuple[MoveValue, ...]:
        """Return the value of each move that was tried, in the order of `ranking`."""
        ranking = self.ranking()
        return tuple(replace(each.value, move=move) for each in ranking for move in each.moves)
