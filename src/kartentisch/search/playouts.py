"""Playing a view's moves out in sampled deals. A move is known by its index in `legal_moves`."""

from collections.abc import Sequence

import numpy as np

from kartentisch.core.values import View
from kartentisch.games.kernels import FloatArray
from kartentisch.games.trajectory import MAX_DEAL_LENGTH
from kartentisch.jit import Buffer, aligned_buffer, new_buffer, specialize, template
from kartentisch.search.determinization import KnownCards
from kartentisch.search.equal_moves import first_equals
from kartentisch.search.forecast import risks_by_loser
from kartentisch.search.network import Scratch, as_networks, as_scratch
from kartentisch.search.rollouts import MEASURES, Playground, Results, run_rollouts
from kartentisch.search.sampler import CHAINS, Sampler

# An error that is estimated from so few chains is widened, so that two of them still cover 95%.
T_CORRECTION = 2.131 / 1.96
# The critic's estimate has little noise, and the deal's outcome has no bias. A mix chooses best.
CRITIC_SHARE = 0.4
KEPT_TRICKS = 8  # A rollout keeps the deal after so many tricks. The last is always the deal's end.
NO_MOVE = -1


@template
def _prepare(shared: Playground, start: Buffer) -> float:
    """Fill in `risks_by_loser`, and return the unit of risk."""
    scratch, forecaster = as_scratch(shared.scratch), as_networks(shared.networks).forecaster
    return risks_by_loser(
        forecaster, start, shared.deal, shared.seat, scratch, shared.risks_by_loser
    )


class Playouts:
    """The rollouts of one view. `effort` says about how many deals will be needed.

    `firsts` has for each move the first one that is equal to it, which stands for them all.
    """

    def __init__(
        self,
        view: View,
        networks: Buffer,
        seed: int,
        effort: int,
        known: KnownCards | None = None,
        horizon: int | None = None,
    ) -> None:
        assert view.seat is not None
        self._sampler = Sampler(view, networks, seed, effort, known)
        sampled, self.tables = self._sampler.sampled, self._sampler.tables.copy()
        self.kernels = kernels = sampled.kernels
        self.logits, self.certain = sampled.opinion(networks)
        self._codes = np.array([move._code for move in view.legal_moves], np.int64)
        self._shared = Playground(
            networks=networks,
            deal=new_buffer(kernels.deal_type),
            scratch=aligned_buffer(Scratch),
            rng=~sampled.rng,
            seat=view.seat,
            horizon=kernels.HORIZON if horizon is None else horizon,
            critic_share=CRITIC_SHARE,
            risks_by_loser=np.zeros(len(view.standing)),
        )
        self.risk_unit = specialize(_prepare, kernels)(self._shared, sampled.deal)
        self.cost_unit = kernels.reward_scale(kernels.as_deal(sampled.deal))
        self.firsts = first_equals(sampled)

    def run(self, moves: Sequence[int], per_chain: int, keep: bool) -> tuple[Buffer, Results]:
        """Try the moves in further deals, and return those too. With `keep`, note how they went."""
        deals, tables = self._sampler.draw(per_chain), self.tables.repeat(per_chain, axis=0)
        shape = len(moves), len(deals)
        out = Results(
            results=np.zeros((*shape, len(MEASURES))),
            states=new_buffer(self.kernels.deal_type, *shape, KEPT_TRICKS * keep),
            lines=np.full((*shape, MAX_DEAL_LENGTH * keep), NO_MOVE, np.int16),
        )
        codes = self._codes[[*moves]]
        specialize(run_rollouts, self.kernels)(self._shared, deals, tables, codes, out)
        return deals, out


def standard_error(by_chain: FloatArray) -> FloatArray:
    """Return the standard error of the mean along the first axis, which is the chain."""
    error: FloatArray = T_CORRECTION * by_chain.std(axis=0, ddof=1) / CHAINS**0.5
    return error
