"""What each move is worth: sequential halving over sampled determinizations."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kartentisch.core.values import Move, View
from kartentisch.games.kernels import FloatArray, cost
from kartentisch.games.trajectory import MAX_SEATS
from kartentisch.jit import aligned_buffer, new_buffer, specialize
from kartentisch.search.beliefs import Workspace
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import Scratch, shipped_network
from kartentisch.search.rollouts import SAMPLES_PER_CHAIN, run_chains

COST, PENALTY, RISK = MEASURES = range(3)
MIN_CHAINS = 2

# Each round has a share of the effort, and takes at most so many candidates.
ROUNDS = ((1 / 8, 7), (1 / 8, 5), (1 / 4, 4), (1 / 2, 3))
THOROUGH_ROUNDS = ((1 / 8, 200), (1 / 8, 12), (1 / 4, 6), (1 / 2, 4))
ELIMINATION_Z = 3  # A move drops out once it is this many standard errors behind the best.

# The prior on a move's loss is normal. Its mean is LOSS_PER_LOGIT times the move's logit gap to
# the policy's favourite move. Both constants are in units of the game's `reward_scale`.
LOSS_PER_LOGIT, PRIOR_DEVIATION = 0.03, 0.1
# The search minimises the risk of losing the match, mixed with this share of the deal's cost, so
# that a match that looks settled is still played properly.
COST_SHARE = 0.1
# The chance that a seat is eliminated first is approximated by
# softmax(-RISK_INVERSE_TEMPERATURE * sqrt(lives + 1)), which fits gamma-distributed survival times.
RISK_INVERSE_TEMPERATURE = 2.8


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


def risk_of_losing(lives: FloatArray, seat: int) -> FloatArray:
    """Return the seat's chance of losing the match, among equal players with these `lives`."""
    weights = np.exp(-RISK_INVERSE_TEMPERATURE * np.sqrt(lives + 1.0))
    risk: FloatArray = weights[..., seat] / weights.sum(axis=-1)
    return np.where((lives < 0).any(axis=-1), lives[..., seat] < 0, risk)


class MoveEvaluation:
    """The search for one view. All candidates meet the same samples (common random numbers).

    `effort` counts the determinizations. With `thorough` every legal move is tried. The move
    `always_keep` never drops out.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        effort: int,
        thorough: bool = False,
        always_keep: Move | None = None,
    ) -> None:
        self._view = view
        self._sampled = sampled = Determinization(view, seed)
        self._network = shipped_network(view.game)
        scores = sampled.scores(self._network)
        self._logit_gap = scores.max() - scores
        self._favourite = int(scores.argmax())
        self._reward_scale = sampled.kernels.reward_scale(sampled.kernels.as_deal(sampled.deal))
        self._workspace = Workspace(
            trajectories=np.stack([sampled.trajectory] * 2),
            deals=new_buffer(sampled.kernels.deal_type, 2),
            log_likelihoods=np.zeros((2, MAX_SEATS)),
            scratch=aligned_buffer(Scratch),
            rng=sampled.rng,
        )
        # A move that was not evaluated has NaN.
        self._chain_means = np.empty((0, len(scores), len(MEASURES)))
        always = {self._favourite, *([view.legal_moves.index(always_keep)] if always_keep else [])}
        # Equal scores come from equivalent moves, such as placing a card either side of its twin.
        distinct = np.arange(len(scores)) if thorough else np.unique(scores, return_index=True)[1]
        active = sorted(distinct.tolist(), key=self._logit_gap.__getitem__)
        for share, most in THOROUGH_ROUNDS if thorough else ROUNDS:
            active = sorted(always | set(active[:most]))
            if len(active) == 1 and len(self._chain_means):
                break
            self._run_rollouts(active, max(MIN_CHAINS, round(effort * share / SAMPLES_PER_CHAIN)))
            losses, errors = self._posterior()
            survives = losses - ELIMINATION_Z * errors <= losses[active].min()
            active = sorted((index for index in active if survives[index]), key=losses.__getitem__)

    def refine(self, moves: Sequence[Move], effort: int) -> None:
        """Try these moves, and the network's favourite, in more determinizations."""
        candidates = {self._favourite, *map(self._view.legal_moves.index, moves)}
        self._run_rollouts(sorted(candidates), max(MIN_CHAINS, effort // SAMPLES_PER_CHAIN))

    def _run_rollouts(self, candidates: list[int], chains: int) -> None:
        view, kernels, seats = self._view, self._sampled.kernels, len(self._view.standing)
        assert view.seat is not None
        codes = np.array([view.legal_moves[index]._code for index in candidates])
        penalties = np.zeros((chains, SAMPLES_PER_CHAIN, len(codes), seats))
        specialize(run_chains, kernels)(self._network, self._workspace, codes, penalties)
        own = penalties[..., view.seat]
        costs = cost(own, penalties.sum(axis=-1), seats)
        if kernels.HORIZON:  # The penalties are then each seat's chance of losing the deal.
            risk = penalties @ risk_of_losing(kernels.lives(view, np.eye(seats)), view.seat)
        else:
            risk = risk_of_losing(kernels.lives(view, penalties), view.seat)
        results = np.full((chains, *self._chain_means.shape[1:]), np.nan)
        results[:, candidates] = np.stack([costs, own, risk], axis=-1).mean(axis=1)
        self._chain_means = np.concatenate([self._chain_means, results])

    def _posterior(self) -> tuple[FloatArray, FloatArray]:
        """Return the posterior mean and standard deviation of each move's loss.

        The loss is the move's objective minus the favourite's, in units of `reward_scale`. The
        sample mean is shrunk towards the prior, as in a normal-normal model.
        """
        costs, risk = self._chain_means[..., COST], self._chain_means[..., RISK]
        risk_to_cost = np.nanstd(costs) / (np.nanstd(risk) + 1e-12)
        objective = (
            COST_SHARE * costs + (1 - COST_SHARE) * risk_to_cost * risk
        ) / self._reward_scale
        sample_mean, error = _difference(objective, self._favourite)
        # With few chains the standard error can be near zero by chance, so add (0.5 / chains)**2.
        sample_variance = error**2 + (0.5 / np.maximum(1, np.isfinite(objective).sum(axis=0))) ** 2
        weight = PRIOR_DEVIATION**2 / (PRIOR_DEVIATION**2 + sample_variance)
        losses = weight * sample_mean + (1 - weight) * LOSS_PER_LOGIT * self._logit_gap
        return np.nan_to_num(losses, nan=np.inf), np.sqrt(np.nan_to_num(weight * sample_variance))

    def values(self) -> tuple[MoveValue, ...]:
        """Return the values of the moves that were tried, the best for the match first."""
        losses, _ = self._posterior()
        tried = np.flatnonzero(np.isfinite(losses)).tolist()
        # Only a move that stayed to the end can be the best.
        order = sorted(
            tried, key=lambda index: (np.isnan(self._chain_means[-1, index, 0]), losses[index])
        )
        order[1:] = sorted(order[1:], key=losses.__getitem__)
        baseline = np.nanmean(self._chain_means[:, order[0]], axis=0)
        means, errors = _difference(self._chain_means, order[0])
        means += baseline
        max_penalty = self._sampled.kernels.MAX_PENALTY  # An estimate can overshoot it.
        return tuple(
            MoveValue(
                self._view.legal_moves[index],
                cost=float(means[index, COST]),
                error=float(errors[index, COST]),
                penalty=float(np.clip(means[index, PENALTY], 0, max_penalty)),
                risk=float(np.clip(means[index, RISK], 0, 1)),
            )
            for index in order
        )


def _difference(chains: FloatArray, reference: int) -> tuple[FloatArray, FloatArray]:
    """Return each move's mean minus the reference's, and its standard error; NaN if untried."""
    differences = chains - chains[:, reference : reference + 1]
    counts = np.isfinite(differences).sum(axis=0)
    counts = np.where(counts, counts, np.nan)
    means = np.nansum(differences, axis=0) / counts
    return means, np.sqrt(np.nansum((differences - means) ** 2, axis=0) / (counts - 1) / counts)
