"""Paired rollouts: a few moves are played out in the same sampled deals, and all is kept.

The deals are drawn afresh, not taken from the search that chose the best move. That search favours
moves that were lucky in its samples (the winner's curse), which would inflate every regret.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import Move, View
from kartentisch.games.kernels import FloatArray
from kartentisch.jit import (
    aligned_buffer,
    new_buffer,
    specialize,
)
from kartentisch.search import rollouts, traces
from kartentisch.search.determinization import Determinization
from kartentisch.search.measurements import CRITIC_SHARE, T_CORRECTION
from kartentisch.search.network import Scratch
from kartentisch.search.rollouts import COST, MEASURES, Playground
from kartentisch.search.sampler import CHAINS, Sampler, batch_sizes
from kartentisch.search.traces import KEPT_TRICKS
from kartentisch.search.weights import shipped_networks

MAX_LENGTH = 80  # No deal has more moves.
NO_MOVE = -1

States = NDArray[Any]  # These are a game's deal structs, whose fields NumPy reads by name.


class SampleMean(NamedTuple):
    """A mean and its standard error."""

    mean: float
    error: float


class Comparison:
    """The rollouts of some of a view's moves. `effort` says about how many deals will be needed.

    `results`, `states` and `lines` are indexed by the move, and then by the sampled deal.
    """

    def __init__(self, view: View, moves: Sequence[Move], seed: int, effort: int) -> None:
        assert view.seat is not None
        self.view, self.moves = view, tuple(moves)
        sampled, networks = Determinization(view, seed), shipped_networks(view.game)
        self.kernels = kernels = sampled.kernels
        self._codes = np.array([move._code for move in moves])
        self._shared = Playground(
            networks=networks,
            other_networks=networks,
            other_seats=0,
            deal=new_buffer(kernels.deal_type),
            scratch=aligned_buffer(Scratch),
            seat=view.seat,
            horizon=kernels.HORIZON,
            critic_share=CRITIC_SHARE,
            risks_by_loser=np.zeros(len(view.standing)),
        )
        successors = new_buffer(kernels.deal_type, len(moves))
        specialize(rollouts.prepare, kernels)(self._shared, sampled.deal, self._codes, successors)
        self._swing = kernels.RARE_SWING * kernels.reward_scale(kernels.as_deal(sampled.deal))
        self._sampler = Sampler(sampled, networks, effort)
        self.samples = 0
        self.exact = False  # Every possible deal has been played.
        self.deals = new_buffer(kernels.deal_type, 0)
        self.results = np.empty((len(moves), 0, len(MEASURES)))
        self.lines = np.empty((len(moves), 0, MAX_LENGTH), np.int16)
        self._states = new_buffer(kernels.deal_type, len(moves), 0, KEPT_TRICKS)
        self._weights = np.empty((CHAINS, 0))  # Each chain's row sums to its number of samples.

    def extend_to(self, samples: int) -> None:
        """Play the moves out in further deals, until there are about this many."""
        for per_chain in batch_sizes(samples - self.samples) if samples > self.samples else ():
            if self.exact:
                return
            deals, weights, self.exact = self._sampler.draw(per_chain)
            shape = len(self.moves), len(deals)
            results = np.zeros((*shape, len(MEASURES)))
            states = new_buffer(self.kernels.deal_type, *shape, KEPT_TRICKS)
            lines = np.full((*shape, MAX_LENGTH), NO_MOVE, np.int16)
            trace_all = specialize(traces.trace_all, self.kernels)
            trace_all(self._shared, deals, self._codes, results, states, lines)
            self.samples += CHAINS * per_chain
            self.deals = np.concatenate([self.deals, deals])
            self.results = np.hstack([self.results, results])
            self.lines = np.hstack([self.lines, lines])
            self._states = np.hstack([self._states, states])
            self._weights = np.hstack([self._weights * (not self.exact), weights * per_chain])

    @property
    def states(self) -> States:
        """The deal after this trick, after the next one, and so on. The last is at its end."""
        return self._states.view(np.dtype(self.kernels.deal_type))[..., 0]

    @property
    def weights(self) -> FloatArray:
        """The probability of each sampled deal."""
        weights: FloatArray = self._weights.sum(axis=0) / self._weights.sum()
        return weights

    def estimate(self, by_deal: NDArray[Any]) -> SampleMean:
        """Average a value over the sampled deals. The chains' scatter gives the error."""
        by_chain = self._weights @ by_deal / self._weights.sum(axis=1)
        error = 0 if self.exact else T_CORRECTION * by_chain.std(ddof=1) / CHAINS**0.5
        return SampleMean(float(by_chain.mean()), float(error))

    def mean(self, move: int, measure: int) -> float:
        """Return the expected cost, penalty or risk of the move with this index."""
        mean = self.estimate(self.results[move, :, measure]).mean
        # The critic's estimates can overshoot a little.
        return mean if measure == COST else max(mean, 0.0)

    def regret(self, move: int) -> SampleMean:
        """Return how much more that move costs than the first. It can be negative."""
        mean, error = self.estimate(self.results[move, :, COST] - self.results[0, :, COST])
        if self.exact or move == 0:
            return SampleMean(mean, 0.0)
        return SampleMean(mean, float(np.hypot(error, self._swing / self.samples)))
