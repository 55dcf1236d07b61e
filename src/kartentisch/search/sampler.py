"""Who sits at a view's table and what they hold, each as often as the model of beliefs expects."""

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import View
from kartentisch.games.kernels import FloatArray, Kernels
from kartentisch.games.trajectory import MAX_DECK_SIZE, as_trajectory
from kartentisch.jit import Buffer, aligned_buffer, new_buffer, specialize
from kartentisch.search import beliefs
from kartentisch.search.beliefs import Chains, Evidence
from kartentisch.search.determinization import Determinization, KnownCards
from kartentisch.search.network import Scratch
from kartentisch.search.population import POLICY_COUNT, RANDOM, STRONG, STYLE_COUNT, likely_styles

# Each chain has a table of its own. So their scatter, which gives the standard errors, covers both
# the luck of the cards and the differences between the tables. More effort makes them longer.
CHAINS = 16
# So many shuffled deals for each chain, for each unit of effort, show how well a style explains a
# seat's moves.
FAIR_DEALS_PER_EFFORT, MIN_FAIR_DEALS, MAX_FAIR_DEALS = 1 / 32, 4, 128
BURN_IN_SHARE = 1 / 8  # The chains first take this share of the steps that the effort pays for.
MIN_BURN_IN = 2  # samples' worth of steps
FRESH_SAMPLES = 8  # A deal this many samples further on has little in common with the last.
HANDS_PER_EFFORT = 4  # Scoring this many hands takes no longer than sampling one deal.
MAX_SAMPLES = 1024  # A draw takes no more than this many at once, which bounds its memory.


def gather_evidence(
    kernels: Kernels, buffer: Buffer, networks: Buffer, rng: NDArray[np.int64]
) -> Evidence:
    """Read from a trajectory what the seats have done."""
    trajectory = as_trajectory(buffer)
    evidence = Evidence(
        networks=networks,
        trajectory=buffer,
        past=new_buffer(kernels.deal_type, trajectory.length + 1),
        histories=np.zeros((trajectory.seats, kernels.HISTORY_FEATURES), np.int8),
        contexts=new_buffer(Scratch, trajectory.seats),
        scratch=aligned_buffer(Scratch),
        rng=rng,
    )
    specialize(beliefs.read_history, kernels)(evidence)
    return evidence


class Sampler:
    """A source of about `effort` deals. Where few are possible, it lists and scores them all.

    `tables` has each chain's players, the best tables first. The viewer plays as `strong`.
    """

    def __init__(
        self, view: View, networks: Buffer, seed: int, effort: int, known: KnownCards | None = None
    ) -> None:
        self.sampled = sampled = Determinization(view, seed, known)
        self._kernels = kernels = sampled.kernels
        self._evidence = gather_evidence(kernels, sampled.trajectory, networks, sampled.rng)
        self._trajectory = trajectory = as_trajectory(sampled.trajectory)
        self._rng = np.random.default_rng(sampled.rng.view(np.uint64))
        sizes = enumerate(view.hand_sizes)
        self._others = [seat for seat, size in sizes if size and seat != view.seat]
        self.tables = np.full((CHAINS, trajectory.seats), STRONG, np.int64)
        self._hands = kernels.possible_deals(
            kernels.as_deal(sampled.deal), trajectory.viewer, HANDS_PER_EFFORT * effort
        )
        if self._hands is not None:
            cards = np.array(
                trajectory.known_cards[: trajectory.seats], np.int64
            )  # Both are sets of cards.
            self._hands = self._hands[(self._hands & cards == cards).all(axis=1)]
            self._cumulative = self._weigh(self._hands)
            return
        starts = self._first_deals(effort)
        deals, scores = np.vstack([starts, starts[:1]]), np.zeros((CHAINS + 1, trajectory.seats))
        self._chains = Chains(self.tables, deals, scores, np.full(1, 2.0))
        samples = max(MIN_BURN_IN, BURN_IN_SHARE * effort / CHAINS)
        self._run(self._chains, round(samples * kernels.STEPS_PER_SAMPLE), 0)

    def _scores(self, deals: Buffer, seat: int) -> FloatArray:
        scores = np.zeros((len(deals), STYLE_COUNT))
        specialize(beliefs.score_hands, self._kernels)(self._evidence, deals, seat, scores)
        return scores

    def _read_the_table(self, evidence: list[FloatArray]) -> None:
        """Choose the tables, given the log-likelihood of each other seat's moves by style."""
        if self._others:
            movers, logs = self._trajectory.movers[: self._trajectory.length], np.array(evidence)
            logs[:, RANDOM] += [self._kernels.DOUBT * movers.count(seat) for seat in self._others]
            styles = likely_styles(self._rng, CHAINS, logs)
            policies = np.arange(CHAINS)[:, None] % POLICY_COUNT
            self.tables[:, self._others] = styles + STYLE_COUNT * policies

    def _first_deals(self, effort: int) -> Buffer:
        """Read the table by importance sampling, and return a likely deal for each chain."""
        each = int(np.clip(effort * FAIR_DEALS_PER_EFFORT, MIN_FAIR_DEALS, MAX_FAIR_DEALS))
        deals = new_buffer(self._kernels.deal_type, CHAINS * each)
        for deal in deals:
            self.sampled.resample()
            deal[:] = self.sampled.deal
        scores = [self._scores(deals, seat) for seat in self._others]
        self._read_the_table([np.logaddexp.reduce(by_deal) for by_deal in scores])
        # Each chain picks among deals of its own, by the Gumbel-max trick.
        totals, rows = self._rng.gumbel(size=len(deals)), np.arange(len(deals))
        for seat, by_deal in zip(self._others, scores, strict=True):
            totals += by_deal[rows, self.tables[rows // each, seat] % STYLE_COUNT]
        return np.array(deals[rows[::each] + totals.reshape(CHAINS, -1).argmax(axis=1)])

    def _weigh(self, hands: NDArray[np.int64]) -> FloatArray:
        """Read the table from all deals, and return their cumulative probabilities by chain."""
        scored, evidence = [], []
        for seat in self._others:
            _, firsts, inverse = np.unique(hands[:, seat], return_index=True, return_inverse=True)
            scores = self._scores(self._deals_with(hands[firsts]), seat)
            evidence.append(np.logaddexp.reduce(scores + np.log(np.bincount(inverse))[:, None]))
            scored.append((seat, scores.T.astype(np.float32), inverse))
        self._read_the_table(evidence)
        totals = np.zeros((CHAINS, len(hands)), np.float32)
        for seat, by_style, inverse in scored:
            totals += by_style[self.tables[:, seat] % STYLE_COUNT].take(inverse, axis=1)
        below: FloatArray = np.exp(totals - totals.max(axis=1, keepdims=True)).cumsum(1, float)
        return below / below[:, -1:]

    def _run(self, chains: Chains, burn_in: int, per_chain: int) -> Buffer:
        samples = new_buffer(self._kernels.deal_type, len(chains.tables), per_chain)
        specialize(beliefs.run_chains, self._kernels)(self._evidence, chains, burn_in, samples)
        return samples.reshape(-1, samples.shape[-1])

    def _deals_with(self, hands: NDArray[np.int64]) -> Buffer:
        deals = np.tile(self.sampled.deal, (len(hands), 1))
        specialize(beliefs.set_hands, self._kernels)(deals, hands)
        return deals

    def draw(self, per_chain: int) -> Buffer:
        """Return this many further deals of the first chain, then of the second, and so on."""
        if self._hands is None:
            return self._run(self._chains, 0, per_chain)
        points = (np.arange(per_chain) + self._rng.random((CHAINS, per_chain))) / per_chain
        picks = [*map(np.searchsorted, self._cumulative, points)]  # Each is a stratified sample.
        return self._deals_with(self._hands[np.concatenate(picks)])

    def draw_one(self, rng: np.random.Generator) -> Buffer:
        """Return a deal that depends on the generator alone, since the chains stay as they are."""
        chain = int(rng.integers(CHAINS))
        if self._hands is not None:
            pick = np.searchsorted(self._cumulative[chain], [rng.random()])
            return self._deals_with(self._hands[pick]).ravel()
        self._evidence.rng[0] = rng.integers(2**62)
        tables, deals, scores, most_swaps = self._chains
        copy = Chains(tables[[chain]], deals[[chain, -1]], scores[[chain, -1]], most_swaps)
        deal: Buffer = self._run(copy, 0, FRESH_SAMPLES)[-1]
        return deal

    def expected_holdings(self, effort: int) -> dict[str, tuple[float, ...]]:
        """Return how many copies of each unseen card each seat is expected to hold."""
        kernels, counts = self._kernels, np.zeros((self._trajectory.seats, MAX_DECK_SIZE))
        for per_chain in batch_sizes(effort):
            specialize(beliefs.count_cards, kernels)(self.draw(per_chain), counts)
        counts /= CHAINS * sum(batch_sizes(effort))
        unseen = kernels.unseen_cards(kernels.as_deal(self.sampled.deal), self._trajectory)
        return {
            kernels.card_with_code(card): tuple(counts[:, card].tolist()) for card in sorted(unseen)
        }


def batch_sizes(samples: float) -> list[int]:
    """Split about this many samples into draws, and return each draw's samples for one chain."""
    whole, rest = divmod(max(1, round(samples / CHAINS)), MAX_SAMPLES // CHAINS)
    return [MAX_SAMPLES // CHAINS] * whole + [rest] * (rest > 0)
