"""Deals that fit a view, each as often as the model of beliefs expects it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import FloatArray
from kartentisch.games.trajectory import MAX_DECK_SIZE, as_trajectory
from kartentisch.jit import Buffer, aligned_buffer, new_buffer, specialize
from kartentisch.search import beliefs
from kartentisch.search.beliefs import Chains, Evidence
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import Scratch

# The number of chains is fixed, so more effort makes them longer. They are independent, and so
# their scatter gives the standard errors.
CHAINS = 16
BURN_IN_SHARE = 1 / 5  # The chains first take this share of the steps that the effort pays for.
MIN_BURN_IN = 2  # samples' worth of steps
HANDS_PER_EFFORT = 2  # Scoring this many hands takes no longer than sampling one deal.
MAX_SAMPLES = 1024  # A draw takes no more than this many at once, which bounds its memory.


class Draw(NamedTuple):
    """Some deals. Each row of `weights` is one chain's estimate of their probabilities."""

    deals: Buffer
    weights: FloatArray
    exact: bool


def gather_evidence(sampled: Determinization, networks: Buffer) -> Evidence:
    """Read what the other seats have done, from a determinization's trajectory."""
    kernels, trajectory = sampled.kernels, as_trajectory(sampled.trajectory)
    evidence = Evidence(
        networks=networks,
        trajectory=sampled.trajectory,
        past=new_buffer(kernels.deal_type, trajectory.length + 1),
        histories=np.zeros((trajectory.seats, kernels.HISTORY_FEATURES), np.int8),
        contexts=new_buffer(Scratch, trajectory.seats),
        scratch=aligned_buffer(Scratch),
        rng=sampled.rng,
    )
    specialize(beliefs.read_history, kernels)(evidence)
    return evidence


class Sampler:
    """A source of about `effort` deals. Where few are possible, it lists and scores them all."""

    def __init__(self, sampled: Determinization, networks: Buffer, effort: int) -> None:
        self._sampled, self._kernels = sampled, sampled.kernels
        self._evidence = gather_evidence(sampled, networks)
        self._trajectory = trajectory = as_trajectory(sampled.trajectory)
        self._hands = self._kernels.possible_deals(
            self._kernels.as_deal(sampled.deal), trajectory.viewer, HANDS_PER_EFFORT * effort
        )
        if self._hands is not None:
            known = np.array(trajectory.known_cards[: trajectory.seats])  # Both are sets of cards.
            self._hands = self._hands[(self._hands & known == known).all(axis=1)]
            self._probabilities = self._exact_probabilities(self._hands)
            self._rng = np.random.default_rng(sampled.rng.view(np.uint64))
            return
        deals = new_buffer(self._kernels.deal_type, CHAINS + 1)
        for deal in deals:
            sampled.resample()
            deal[:] = sampled.deal
        self._chains = Chains(deals, np.zeros((CHAINS + 1, trajectory.seats)), np.full(1, 2.0))
        samples = max(MIN_BURN_IN, BURN_IN_SHARE * effort / CHAINS)
        self._run_chains(round(samples * self._kernels.STEPS_PER_SAMPLE), 0)

    def _exact_probabilities(self, hands: NDArray[np.int64]) -> FloatArray:
        totals, spare = np.zeros(len(hands)), self._sampled.deal.copy()
        score_hands = specialize(beliefs.score_hands, self._kernels)
        for seat in range(self._trajectory.seats):
            distinct, inverse = np.unique(hands[:, seat], return_inverse=True)
            scores = np.zeros(len(distinct))
            score_hands(self._evidence, spare, seat, distinct, scores)
            totals += scores[inverse]
        weights: FloatArray = np.exp(totals - totals.max())
        return weights / float(weights.sum())

    def _run_chains(self, burn_in: int, per_chain: int) -> Buffer:
        samples = new_buffer(self._kernels.deal_type, CHAINS, per_chain)
        specialize(beliefs.run_chains, self._kernels)(
            self._evidence, self._chains, burn_in, samples
        )
        return samples.reshape(-1, samples.shape[-1])

    def _deals_with(self, hands: NDArray[np.int64]) -> Buffer:
        deals = np.tile(self._sampled.deal, (len(hands), 1))
        specialize(beliefs.set_hands, self._kernels)(deals, hands)
        return deals

    def draw(self, per_chain: int) -> Draw:
        """Return this many further deals of each chain, or all deals if that is no more."""
        if self._hands is None:
            weights = np.kron(np.eye(CHAINS), np.full(per_chain, 1 / per_chain))
            return Draw(self._run_chains(0, per_chain), weights, exact=False)
        if len(self._hands) <= CHAINS * per_chain:
            weights = np.tile(self._probabilities, (CHAINS, 1))
            return Draw(self._deals_with(self._hands), weights, exact=True)
        # Each row is an independent stratified sample. A deal that comes up twice is played once.
        points = (np.arange(per_chain) + self._rng.random((CHAINS, per_chain))) / per_chain
        picks = np.searchsorted(self._probabilities.cumsum()[:-1], points)
        distinct, inverse = np.unique(picks, return_inverse=True)
        weights = np.zeros((CHAINS, len(distinct)))
        np.add.at(
            weights, (np.arange(CHAINS)[:, None], inverse.reshape(picks.shape)), 1 / per_chain
        )
        return Draw(self._deals_with(self._hands[distinct]), weights, exact=False)

    def expected_holdings(self, effort: int) -> dict[str, tuple[float, ...]]:
        """Return how many copies of each unseen card each seat is expected to hold."""
        kernels, counts = self._kernels, np.zeros((self._trajectory.seats, MAX_DECK_SIZE))
        sizes = batch_sizes(effort) if self._hands is None else [len(self._hands)]
        for per_chain in sizes:
            deals, weights, _ = self.draw(per_chain)
            share = weights.mean(axis=0) * per_chain / sum(sizes)
            specialize(beliefs.count_cards, kernels)(deals, share, counts)
        unseen = kernels.unseen_cards(kernels.as_deal(self._sampled.deal), self._trajectory)
        return {
            kernels.card_with_code(card): tuple(counts[:, card].round(12).tolist())
            for card in sorted(unseen)
        }


def batch_sizes(samples: float) -> list[int]:
    """Split about this many samples into draws, and return each draw's samples for one chain."""
    whole, rest = divmod(max(1, round(samples / CHAINS)), MAX_SAMPLES // CHAINS)
    return [MAX_SAMPLES // CHAINS] * whole + [rest] * (rest > 0)
