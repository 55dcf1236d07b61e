"""Paired measurements of a view's moves: all moves that are tried together meet the same deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kartentisch.games.kernels import FloatArray
from kartentisch.search.forecast import objective
from kartentisch.search.playouts import Playouts, standard_error
from kartentisch.search.rollouts import COST, MEASURES, RISK
from kartentisch.search.sampler import CHAINS, batch_sizes

OBJECTIVE = len(MEASURES)  # This last measure is the mix of risk and cost that is minimized.


class Differences(NamedTuple):
    """Each move minus a reference, by move and measure."""

    means: FloatArray
    errors: FloatArray


class Measurements:
    """The rollouts' results so far. Equal moves are measured once, and share the result."""

    def __init__(self, playouts: Playouts) -> None:
        self._playouts, self._firsts = playouts, playouts.firsts
        self.units = np.array([playouts.cost_unit, playouts.cost_unit, playouts.risk_unit, 1, 1])
        # These have a row for each draw. A move that the draw did not try has no samples in it.
        self._means = np.empty((0, CHAINS, len(self._firsts), OBJECTIVE + 1))
        self._samples = np.empty((0, len(self._firsts)))

    def measure(self, moves: Sequence[int], samples: float) -> None:
        """Try these moves in about this many further deals."""
        tried = sorted({self._firsts[move] for move in moves})
        for per_chain in batch_sizes(samples):
            results = self._playouts.run(tried, per_chain, keep=False)[1].results
            means = np.zeros(self._means.shape[1:])
            by_move = results.reshape(len(tried), CHAINS, per_chain, -1).mean(axis=2)
            means[:, tried, :OBJECTIVE] = by_move.swapaxes(0, 1)
            cost, risk = (means[..., each] / self.units[each] for each in (COST, RISK))
            means[..., OBJECTIVE] = objective(cost, risk)
            counts = CHAINS * per_chain * np.isin(self._firsts, tried)
            self._means = np.concatenate([self._means, means[None, :, self._firsts]])
            self._samples = np.concatenate([self._samples, counts[None]])

    def shared_samples(self, reference: int) -> FloatArray:
        """Return by draw and move in how many deals the move was tried beside this one."""
        return np.minimum(self._samples, self._samples[:, reference, None])

    def tried(self) -> list[int]:
        """Return the moves that have been measured."""
        return [int(move) for move in np.flatnonzero(self._samples.any(axis=0))]

    def mean(self, move: int) -> FloatArray:
        """Return the move's mean of each measure."""
        by_draw = self._means[:, :, move].mean(axis=1)
        mean: FloatArray = np.average(by_draw, axis=0, weights=self._samples[:, move])
        return mean

    def compared_with(self, reference: int) -> Differences:
        """Compare each move with this one, in the deals in which both were tried."""
        shared = self.shared_samples(reference)
        counts = shared.sum(axis=0).clip(min=1)  # A move that was never tried has a wide error.
        differences = self._means - self._means[:, :, reference, None]
        by_chain = np.einsum("dm,dcmk->cmk", shared / counts, differences)
        rare = self._playouts.kernels.RARE_SWING * self.units / counts[:, None]
        errors = np.hypot(standard_error(by_chain), rare)
        errors[np.equal(self._firsts, self._firsts[reference])] = 0
        return Differences(by_chain.mean(axis=0), errors)
