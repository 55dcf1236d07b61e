"""Paired measurements of a view's moves: all moves that are tried together meet the same deals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kartentisch.core.values import View
from kartentisch.games.kernels import FloatArray
from kartentisch.jit import Buffer, aligned_buffer, new_buffer, specialize
from kartentisch.search import rollouts
from kartentisch.search.determinization import Determinization, KnownCards
from kartentisch.search.forecast import objective
from kartentisch.search.network import Scratch
from kartentisch.search.rollouts import COST, MEASURES, RISK, Playground
from kartentisch.search.sampler import CHAINS, Sampler, batch_sizes

OBJECTIVE = len(MEASURES)  # This fourth measure is the mix of risk and cost that is minimized.
# An error that is estimated from so few chains is widened, so that two of them still cover 95%.
T_CORRECTION = 2.131 / 1.96
# The critic's estimate has little noise, and the deal's outcome has no bias. A mix chooses best.
CRITIC_SHARE = 0.4
_AS_GOOD_AS_ALL = 1e12  # A draw of every possible deal outweighs any samples by this much.


class Differences(NamedTuple):
    """Each move minus a reference, by move and measure."""

    means: FloatArray
    errors: FloatArray


class Measurements:
    """The rollouts' results so far. A move is known by its index in `view.legal_moves`."""

    def __init__(
        self,
        view: View,
        networks: Buffer,
        seed: int,
        effort: int,
        horizon: int | None = None,
        known: KnownCards | None = None,
    ) -> None:
        assert view.seat is not None
        sampled = Determinization(view, seed, known)
        self.kernels = kernels = sampled.kernels
        self.logits = sampled.scores(networks).astype(float)
        self._codes = np.array([move._code for move in view.legal_moves])
        self._shared = Playground(
            networks=networks,
            other_networks=networks,
            other_seats=0,
            deal=new_buffer(kernels.deal_type),
            scratch=aligned_buffer(Scratch),
            seat=view.seat,
            horizon=kernels.HORIZON if horizon is None else horizon,
            critic_share=CRITIC_SHARE,
            risks_by_loser=np.zeros(len(view.standing)),
        )
        successors = new_buffer(kernels.deal_type, len(self._codes))
        prepare = specialize(rollouts.prepare, kernels)
        risk_unit = prepare(self._shared, sampled.deal, self._codes, successors)
        cost_unit = kernels.reward_scale(kernels.as_deal(sampled.deal))
        self._units = np.array([cost_unit, cost_unit, risk_unit, 1])
        # Moves that lead to the same deal, such as placing a card either side of its twin, are
        # measured once, as the first of them.
        firsts: dict[bytes, int] = {}
        self.twins = [firsts.setdefault(deal.tobytes(), n) for n, deal in enumerate(successors)]
        self._sampler = Sampler(sampled, networks, effort)
        # These have a row for each draw. A move that the draw did not try has no samples in it.
        self._means = np.empty((0, CHAINS, len(self._codes), OBJECTIVE + 1))
        self._samples = np.empty((0, len(self._codes)))
        self.exact = np.zeros(len(self._codes), bool)  # These were tried in every possible deal.

    def measure(self, moves: Sequence[int], samples: float) -> None:
        """Try these moves in about this many further deals."""
        tried = sorted({self.twins[move] for move in moves})
        columns = [move for move, twin in enumerate(self.twins) if twin in tried]
        sources = [tried.index(self.twins[move]) for move in columns]
        for per_chain in batch_sizes(samples):
            deals, weights, exact = self._sampler.draw(per_chain)
            results = np.zeros((len(deals), len(tried), OBJECTIVE + 1))
            run_rollouts = specialize(rollouts.run_rollouts, self.kernels)
            run_rollouts(self._shared, deals, self._codes[tried], results)
            cost, risk = (results[..., each] / self._units[each] for each in (COST, RISK))
            results[..., OBJECTIVE] = objective(cost, risk)
            means, counts = np.zeros(self._means.shape[1:]), np.zeros(len(self._codes))
            means[:, columns] = np.einsum("cd,dmk->cmk", weights, results)[:, sources]
            counts[columns] = CHAINS * per_chain * (_AS_GOOD_AS_ALL if exact else 1)
            self._means = np.concatenate([self._means, means[None]])
            self._samples = np.concatenate([self._samples, counts[None]])
            self.exact[columns] |= exact
            if exact:
                return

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
        shared = np.minimum(self._samples, self._samples[:, reference, None])
        counts = shared.sum(axis=0).clip(min=1)  # A move that was never tried has a wide error.
        differences = self._means - self._means[:, :, reference, None]
        by_chain = np.einsum("dm,dcmk->cmk", shared / counts, differences)
        scatter = T_CORRECTION * by_chain.std(axis=0, ddof=1) / CHAINS**0.5
        errors = np.hypot(scatter, self.kernels.RARE_SWING * self._units / counts[:, None])
        errors[np.equal(self.twins, self.twins[reference]) | self.exact & self.exact[reference]] = 0
        return Differences(by_chain.mean(axis=0), errors)
