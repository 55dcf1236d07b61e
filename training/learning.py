"""One pass over a batch of fresh deals, for the policy, the critic and the forecaster."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from kartentisch.games.kernels import Kernels
from training.model import Networks
from training.selfplay import MOVES_TRIED, Decisions, Int64s, Outcomes

MINIBATCH, FORECASTER_MINIBATCH = 512, 200
LEARNING_RATES = {"policy": 3e-4, "critic": 3e-4, "forecaster": 2e-3}
ENTROPY_BONUS = 0.02, 0.006  # It is annealed linearly from the first value to the second.
# Without a critic, this keeps every move likely enough to be learnt about. Entropy alone does not.
LOG_BARRIER = 0.0007
UNTRIED = -1e9  # This logit gives a move no probability.


class Metrics(NamedTuple):
    """A round's means, for the log."""

    entropy: float
    critic_loss: float
    forecaster_loss: float


class Learner:
    """The networks and their optimiser."""

    def __init__(self, kernels: Kernels, seed: int) -> None:
        torch.manual_seed(seed)
        self.networks = Networks(kernels)
        self._state_features, self._has_critic = kernels.STATE_FEATURES, kernels.HORIZON > 0
        groups = [{"params": getattr(self.networks, name).parameters()} for name in LEARNING_RATES]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def learn(
        self,
        decisions: Decisions,
        outcomes: Outcomes,
        progress: float,
        rng: np.random.Generator,
        with_policy: bool,
    ) -> Metrics:
        """Make one pass. `progress` runs from 0 to 1 over the whole training."""
        self.set_progress(progress)
        bonus = float(np.interp(progress, (0, 1), ENTROPY_BONUS))
        choices = np.flatnonzero((decisions.move_count > 1) & with_policy)
        entropies = [
            self._policy_step(decisions, rows, bonus) for rows in _minibatches(choices, rng)
        ]
        states = np.arange(len(decisions.state) * self._has_critic)
        critic = [self._critic_step(decisions, rows) for rows in _minibatches(states, rng)]
        forecaster = self.learn_risks(outcomes, rng)
        return Metrics(*(float(np.mean(each or 0)) for each in (entropies, critic, forecaster)))

    def set_progress(self, progress: float) -> None:
        """Set the learning rates, which fall to nearly 0 as this goes from 0 to 1."""
        for group, rate in zip(self.optimiser.param_groups, LEARNING_RATES.values(), strict=True):
            group["lr"] = rate * min(1, 1.25 * (1 - progress) + 0.01)

    def learn_risks(self, outcomes: Outcomes, rng: np.random.Generator) -> list[float]:
        """Move the forecast before each deal towards its `risks`, and return the losses."""
        seats = np.argwhere(np.arange(outcomes.risks.shape[1]) < outcomes.seats[:, None])
        batches = _minibatches(seats, rng, FORECASTER_MINIBATCH)
        return [self._forecaster_step(outcomes, *rows.T) for rows in batches]

    def _descend(self, loss: torch.Tensor) -> float:
        """Take one step. The networks that the loss does not involve stay as they are."""
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        return float(loss.item())

    def _policy_step(self, decisions: Decisions, rows: Int64s, bonus: float) -> float:
        """Raise the expected reward over each decision's tried moves, and return the entropy."""
        tried = np.arange(MOVES_TRIED) < decisions.move_count[rows, None]
        states, moves = decisions.state[rows, : self._state_features], decisions.moves[rows][tried]
        scores = self.networks.policy(states, moves, torch.from_numpy(tried.nonzero()[0]))
        logits = torch.full(tried.shape, UNTRIED).masked_scatter(torch.from_numpy(tried), scores)
        log_probabilities = logits.log_softmax(dim=1)
        probabilities = log_probabilities.exp()
        entropy = -(probabilities * log_probabilities).sum(dim=1).mean()
        reward = (probabilities * torch.from_numpy(decisions.rewards[rows])).sum(dim=1).mean()
        barrier = (log_probabilities * torch.from_numpy(tried)).sum(dim=1).mean()
        self._descend(-reward - bonus * entropy - (not self._has_critic) * LOG_BARRIER * barrier)
        return float(entropy.item())

    def _critic_step(self, decisions: Decisions, rows: Int64s) -> float:
        values = self.networks.critic(decisions.state[rows])
        return self._descend((values - torch.from_numpy(decisions.returns[rows])).square().mean())

    def _forecaster_step(self, outcomes: Outcomes, deals: Int64s, seats: Int64s) -> float:
        logits = self.networks.forecaster(outcomes.pairs[deals, seats], outcomes.seats[deals])
        risks = torch.from_numpy(outcomes.risks[deals, seats]).float()
        return self._descend(binary_cross_entropy_with_logits(logits, risks))


def _minibatches(rows: Int64s, rng: np.random.Generator, size: int = MINIBATCH) -> Iterator[Int64s]:
    if len(rows):
        yield from np.array_split(rng.permutation(rows), max(1, len(rows) // size))
