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
from kartentisch.search.playouts import Playouts, standard_error
from kartentisch.search.rollouts import COST
from kartentisch.search.sampler import CHAINS, batch_sizes
from kartentisch.search.weights import shipped_networks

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
        self.view, self.moves = view, tuple(moves)
        self._playouts = playouts = Playouts(view, shipped_networks(view.game), seed, effort)
        self.kernels, self._indexes = playouts.kernels, [*map(view.legal_moves.index, moves)]
        self.certain: list[bool] = playouts.certain[self._indexes].tolist()
        self.deals, (self.results, self._states, self.lines) = playouts.run(self._indexes, 0, True)
        self._chains = np.empty(0, int)  # These are the chains that the deals come from.

    @property
    def samples(self) -> int:
        """The number of deals so far."""
        return len(self.deals)

    def extend_to(self, samples: int) -> None:
        """Play the moves out in further deals, until there are about this many."""
        for per_chain in batch_sizes(samples - self.samples) if samples > self.samples else ():
            deals, new = self._playouts.run(self._indexes, per_chain, keep=True)
            self.results = np.hstack([self.results, new.results])
            self._states = np.hstack([self._states, new.states])
            self.lines = np.hstack([self.lines, new.lines])
            self.deals = np.concatenate([self.deals, deals])
            self._chains = np.concatenate([self._chains, np.arange(CHAINS).repeat(per_chain)])

    @property
    def states(self) -> States:
        """The deal after this trick, after the next one, and so on. The last is at its end."""
        return self._states.view(np.dtype(self.kernels.deal_type))[..., 0]

    def by_table(self, by_deal: NDArray[Any]) -> FloatArray:
        """Average a value over each chain's deals. The tables that play best come first."""
        return np.bincount(self._chains, by_deal) * CHAINS / self.samples

    def estimate(self, by_deal: NDArray[Any]) -> SampleMean:
        """Average a value over the sampled deals. The tables' scatter gives the error."""
        by_table = self.by_table(by_deal)
        return SampleMean(float(by_table.mean()), float(standard_error(by_table)))

    def mean(self, move: int, measure: int) -> float:
        """Return the expected value of one of `MEASURES`, after the move with this index."""
        mean = self.estimate(self.results[move, :, measure]).mean
        # The critic's estimates can overshoot a little.
        return mean if measure == COST else max(mean, 0.0)

    def regrets(self, move: int) -> FloatArray:
        """Return by deal how much more that move costs than the first. It can be negative."""
        regrets: FloatArray = self.results[move, :, COST] - self.results[0, :, COST]
        return regrets

    def regret(self, move: int) -> SampleMean:
        """Return the mean of `regrets`. Its error allows for a rare deal that no sample has met."""
        mean, error = self.estimate(self.regrets(move))
        rare = self.kernels.RARE_SWING * self._playouts.cost_unit / self.samples
        return SampleMean(mean, float(np.hypot(error, rare)))
