"""Proximal policy optimisation, with one pass over each batch of fresh deals."""

from collections.abc import Sequence

import numba
import numpy as np
import torch

from kartentisch.games.kernels import Kernels
from training.model import Critic, Policy
from training.selfplay import Decisions, Experience, Float32s, Int64s

MINIBATCH = 1024
LEARNING_RATE = 1e-3
ENTROPY_BONUS = 0.05, 0.005  # It falls from the first to the second, in stakes.
CLIP = 0.2
GAE_LAMBDA = 0.85  # This is the lambda of generalised advantage estimation, for each decision.


@numba.njit  # type: ignore[untyped-decorator]
def _returns(
    values: Float32s, deal: Int64s, seat: Int64s, stake: Float32s, rewards: Float32s, players: int
) -> Float32s:
    """Return all seats' lambda-returns like the critic's: in stakes, from the seat on turn."""
    returns, later = np.zeros_like(values), rewards.copy()
    for row in range(len(values) - 1, -1, -1):
        for step in range(players):
            other = (seat[row] + step) % players
            returns[row, step] = later[deal[row], other] / stake[row]
            blend = GAE_LAMBDA * returns[row, step] + (1 - GAE_LAMBDA) * values[row, step]
            later[deal[row], other] = blend * stake[row]
    return returns


class Learner:
    """The policy, the critic and their optimiser."""

    def __init__(self, kernels: Kernels, seed: int) -> None:
        torch.manual_seed(seed)
        self.policy, self.critic = Policy(kernels), Critic(kernels)
        parameters = [*self.policy.parameters(), *self.critic.parameters()]
        self.optimiser = torch.optim.AdamW(
            parameters, betas=(0.9, 0.99), weight_decay=0.01, fused=True
        )

    @property
    def parts(self) -> dict[str, torch.nn.Module | torch.optim.Optimizer]:
        """These are all the parts whose state a checkpoint holds."""
        return {"policy": self.policy, "critic": self.critic, "optimiser": self.optimiser}

    def learn(self, played: Sequence[Experience], progress: float, seed: int) -> dict[str, float]:
        """Make one pass over the deals. `progress` runs from 0 to 1 over the whole training."""
        self.optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(1, 1.25 * (1 - progress) + 0.01)
        bonus = float(np.interp(progress, (0, 1), ENTROPY_BONUS))
        targets = [self._targets(each) for each in played]
        returns, advantages = (
            torch.from_numpy(np.concatenate(each)) for each in zip(*targets, strict=True)
        )
        log = _joined([each.decisions for each in played])
        order = np.random.default_rng(seed).permutation(len(returns))
        figures = [
            self._improve(log, rows, returns[rows], advantages[rows], bonus)
            for rows in np.array_split(order, max(1, len(order) // MINIBATCH))
        ]
        entropy, critic_loss = np.mean(figures, axis=0).tolist()
        return {"decisions": len(order), "entropy": entropy, "critic_loss": critic_loss}

    def _targets(self, played: Experience) -> tuple[Float32s, Float32s]:
        """Return the critic's targets, and the advantage of each move that was chosen."""
        log = played.decisions
        pieces = [slice(first, first + MINIBATCH) for first in range(0, len(log.table), MINIBATCH)]
        with torch.no_grad():
            parts = [self.critic(log.table[rows], log.secrets[rows]) for rows in pieces]
        values = torch.cat(parts).numpy()
        returns = _returns(values, log.deal, log.seat, log.stake, played.rewards, played.players)
        return returns, returns[:, 0] - values[:, 0]

    def _improve(
        self,
        log: Decisions,
        rows: Int64s,
        returns: torch.Tensor,
        advantages: torch.Tensor,
        bonus: float,
    ) -> tuple[float, float]:
        """Take one gradient step on PPO's clipped objective; return entropy and critic loss."""
        counts = log.move_count[rows]
        starts = counts.cumsum() - counts
        owner = np.repeat(np.arange(len(rows)), counts)
        options = np.arange(len(owner)) + (log.first_move[rows] - starts)[owner]
        owners, table = torch.from_numpy(owner), log.table[rows]
        scores = self.policy(table, log.moves[options], owners)

        # The softmax runs over each decision's own moves.
        best = torch.from_numpy(np.maximum.reduceat(scores.detach().numpy(), starts))
        scores = scores - best[owners]
        totals = torch.zeros(len(rows)).index_add(0, owners, scores.exp())
        log_probabilities = scores - totals.log().index_select(0, owners)
        entropy = -(log_probabilities.exp() * log_probabilities).sum() / len(rows)

        chosen = log_probabilities.index_select(0, torch.from_numpy(starts + log.chosen[rows]))
        ratio = (chosen - torch.from_numpy(log.log_probability[rows])).exp()
        gain = torch.minimum(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        critic_loss = (self.critic(table, log.secrets[rows]) - returns).square().mean()
        self.optimiser.zero_grad()
        (critic_loss - gain.mean() - bonus * entropy).backward()
        self.optimiser.step()
        return entropy.item(), critic_loss.item()


def _joined(logs: Sequence[Decisions]) -> Decisions:
    """Concatenate several jobs' decisions."""
    joined = Decisions._make(np.concatenate(arrays) for arrays in zip(*logs, strict=True))
    return joined._replace(first_move=joined.move_count.cumsum() - joined.move_count)
