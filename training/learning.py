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
ENTROPY_BONUS = 0.05, 0.005  # It is annealed linearly from the first value to the second.
CLIP = 0.2
GAE_LAMBDA = 0.85  # This is the lambda of generalised advantage estimation, for each decision.


@numba.njit  # type: ignore[untyped-decorator]
def _returns(
    values: Float32s,
    deal: Int64s,
    seat: Int64s,
    reward_scale: Float32s,
    rewards: Float32s,
    players: int,
) -> Float32s:
    """Return all seats' lambda-returns, in the critic's format.

    They are in units of `reward_scale`, and the seats count from the one on turn.
    """
    returns, next_return = np.zeros_like(values), rewards.copy()
    for row in range(len(values) - 1, -1, -1):
        for step in range(players):
            other = (seat[row] + step) % players
            returns[row, step] = next_return[deal[row], other] / reward_scale[row]
            blend = GAE_LAMBDA * returns[row, step] + (1 - GAE_LAMBDA) * values[row, step]
            next_return[deal[row], other] = blend * reward_scale[row]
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
        buffer = _joined([each.decisions for each in played])
        order = np.random.default_rng(seed).permutation(len(returns))
        metrics = [
            self._ppo_step(buffer, rows, returns[rows], advantages[rows], bonus)
            for rows in np.array_split(order, max(1, len(order) // MINIBATCH))
        ]
        entropy, critic_loss = np.mean(metrics, axis=0).tolist()
        return {"decisions": len(order), "entropy": entropy, "critic_loss": critic_loss}

    def _targets(self, played: Experience) -> tuple[Float32s, Float32s]:
        """Return the critic's targets, and the advantage of each move that was chosen."""
        buffer = played.decisions
        pieces = [
            slice(first, first + MINIBATCH) for first in range(0, len(buffer.state), MINIBATCH)
        ]
        with torch.no_grad():
            parts = [self.critic(buffer.state[rows], buffer.hidden[rows]) for rows in pieces]
        values = torch.cat(parts).numpy()
        returns = _returns(
            values, buffer.deal, buffer.seat, buffer.reward_scale, played.rewards, played.players
        )
        return returns, returns[:, 0] - values[:, 0]

    def _ppo_step(
        self,
        buffer: Decisions,
        rows: Int64s,
        returns: torch.Tensor,
        advantages: torch.Tensor,
        bonus: float,
    ) -> tuple[float, float]:
        """Take one gradient step on PPO's clipped objective; return entropy and critic loss."""
        counts = buffer.move_count[rows]
        starts = counts.cumsum() - counts
        owner = np.repeat(np.arange(len(rows)), counts)
        options = np.arange(len(owner)) + (buffer.first_move[rows] - starts)[owner]
        owners, state = torch.from_numpy(owner), buffer.state[rows]
        scores = self.policy(state, buffer.moves[options], owners)

        # The softmax runs over each decision's own moves.
        best = torch.from_numpy(np.maximum.reduceat(scores.detach().numpy(), starts))
        scores = scores - best[owners]
        totals = torch.zeros(len(rows)).index_add(0, owners, scores.exp())
        log_probabilities = scores - totals.log().index_select(0, owners)
        entropy = -(log_probabilities.exp() * log_probabilities).sum() / len(rows)

        chosen = log_probabilities.index_select(0, torch.from_numpy(starts + buffer.chosen[rows]))
        ratio = (chosen - torch.from_numpy(buffer.log_probability[rows])).exp()
        surrogate = torch.minimum(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
        critic_loss = (self.critic(state, buffer.hidden[rows]) - returns).square().mean()
        self.optimiser.zero_grad()
        (critic_loss - surrogate.mean() - bonus * entropy).backward()
        self.optimiser.step()
        return entropy.item(), critic_loss.item()


def _joined(buffers: Sequence[Decisions]) -> Decisions:
    """Concatenate several jobs' decisions."""
    joined = Decisions._make(np.concatenate(arrays) for arrays in zip(*buffers, strict=True))
    return joined._replace(first_move=joined.move_count.cumsum() - joined.move_count)
