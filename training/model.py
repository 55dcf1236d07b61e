"""The policy of `kartentisch.search.network` in PyTorch, and a critic that sees every hand."""

from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn

from kartentisch.games.features import FEATURE_CARDINALITY
from kartentisch.games.kernels import Kernels
from kartentisch.games.trajectory import MAX_SEATS
from kartentisch.search.network import CRITIC_WIDTH, HEAD_WIDTH, MOVE_WIDTH, STATE_WIDTH, Weights
from training.selfplay import Features, Float32s


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _scatter_gradient(features: Features, gradient: Float32s, out: Float32s) -> None:
    """Add each sample's gradient to the rows that its features selected."""
    for sample in range(len(features)):
        source = gradient[sample]
        for slot in range(features.shape[1]):
            row = out[slot * FEATURE_CARDINALITY + features[sample, slot]]
            for column in range(len(row)):
                row[column] += source[column]


class _RowSum(torch.autograd.Function):
    """An `embedding_bag` with a faster backward pass than PyTorch's, which sorts its input."""

    @staticmethod
    def forward(context: Any, weight: Tensor, features: Features) -> Tensor:
        context.features, context.shape = features, weight.shape
        rows = features + np.arange(features.shape[1], dtype=np.int32) * FEATURE_CARDINALITY
        return nn.functional.embedding_bag(torch.from_numpy(rows), weight.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        out = torch.zeros(context.shape)
        _scatter_gradient(context.features, gradient.contiguous().numpy(), out.numpy())
        return out, None


def _rows(slots: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(slots * FEATURE_CARDINALITY, width) * 0.5 / slots**0.5)


def _dense(inputs: int, outputs: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(inputs, outputs) / inputs**0.5)


class Policy(nn.Module):
    """The policy network. Its parameters have the names and shapes of the shipped arrays."""

    def __init__(self, kernels: Kernels) -> None:
        super().__init__()
        self.table = _rows(kernels.STATE_FEATURES, STATE_WIDTH)
        self.context = _dense(STATE_WIDTH, MOVE_WIDTH)
        self.move = _rows(kernels.MOVE_FEATURES, MOVE_WIDTH)
        self.last = _dense(MOVE_WIDTH, HEAD_WIDTH)
        self.table_bias = nn.Parameter(torch.zeros(STATE_WIDTH))
        self.context_bias = nn.Parameter(torch.zeros(MOVE_WIDTH))
        self.last_bias = nn.Parameter(torch.zeros(HEAD_WIDTH))
        self.score = nn.Parameter(torch.randn(HEAD_WIDTH) * 0.03)

    def forward(self, state: Features, moves: Features, owner: Tensor) -> Tensor:
        """Return a score for each move. `owner` says to which state each move belongs."""
        layer = (_RowSum.apply(self.table, state) + self.table_bias).relu_()
        context = torch.addmm(self.context_bias, layer, self.context)
        layer = context.index_select(0, owner).add_(_RowSum.apply(self.move, moves)).relu_()
        return torch.addmm(self.last_bias, layer, self.last).relu_() @ self.score

    def weights(self) -> Weights:
        """Return copies of the parameters, by name."""
        return {name: values.detach().numpy().copy() for name, values in self.named_parameters()}


class Critic(nn.Module):
    """The value network, which sees every hand."""

    def __init__(self, kernels: Kernels) -> None:
        super().__init__()
        first, second = STATE_WIDTH, CRITIC_WIDTH
        self.state_rows = kernels.STATE_FEATURES * FEATURE_CARDINALITY
        self.rows = _rows(kernels.STATE_FEATURES + kernels.HIDDEN_FEATURES, first)
        self.rest = nn.Sequential(
            nn.ReLU(), nn.Linear(first, second), nn.ReLU(), nn.Linear(second, MAX_SEATS)
        )

    def forward(self, state: Features, hidden: Features) -> Tensor:
        """Return the normalized expected rewards, clockwise from the seat on turn."""
        return self.rest(_RowSum.apply(self.rows, np.hstack([state, hidden])))

    def weights(self) -> Weights:
        """Return copies of the parameters, under the names that the search gives them."""
        rows, last, values = self.rows, self.rest[1], self.rest[3]
        parts = {"table": rows[: self.state_rows], "secrets": rows[self.state_rows :]}
        parts |= {"last": last.weight.T, "last_bias": last.bias}
        parts |= {"values": values.weight.T, "values_bias": values.bias}
        return {f"critic_{name}": part.detach().numpy().copy() for name, part in parts.items()}
