"""The networks of `kartentisch.search.network` in PyTorch, with the same names and shapes."""

from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn

from kartentisch.games.features import FEATURE_CARDINALITY
from kartentisch.games.kernels import Kernels
from kartentisch.search import network
from kartentisch.search.beliefs import holding_size
from kartentisch.search.network import HEAD_WIDTH, OPTION_WIDTH, STATE_WIDTH
from kartentisch.search.population import STYLE_COUNT
from kartentisch.search.weights import Weights
from training.selfplay import Features, Float32s, Int64s


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _scatter_gradient(features: Features, gradient: Float32s, out: Float32s) -> None:
    """Add each sample's gradient to the rows that its features selected."""
    for slot in range(features.shape[1]):  # One slot's rows stay in the processor's cache.
        for sample in range(len(features)):
            row, source = out[slot, features[sample, slot]], gradient[sample]
            for column in range(len(row)):
                row[column] += source[column]


class _SumEmbeddings(torch.autograd.Function):
    """An `embedding_bag` with a faster backward pass than PyTorch's, which sorts its input."""

    @staticmethod
    def forward(context: Any, table: Tensor, features: Features) -> Tensor:
        context.features, context.shape = features, table.shape
        rows = features + np.arange(features.shape[1], dtype=np.int32) * FEATURE_CARDINALITY
        flat = table.detach().flatten(0, 1)
        return nn.functional.embedding_bag(torch.from_numpy(rows), flat, mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        out = torch.zeros(context.shape)
        _scatter_gradient(context.features, gradient.contiguous().numpy(), out.numpy())
        return out, None


def _embeddings(slots: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(slots, FEATURE_CARDINALITY, width) * 0.3 / max(1, slots) ** 0.5)


def _dense(inputs: int, outputs: int) -> tuple[nn.Parameter, nn.Parameter]:
    matrix = torch.randn(inputs, outputs) / inputs**0.5
    return nn.Parameter(matrix), nn.Parameter(torch.zeros(outputs))


class Scorer(nn.Module):
    """The policy, or the model of beliefs."""

    def __init__(self, state_slots: int, option_slots: int) -> None:
        super().__init__()
        self.state = _embeddings(state_slots, STATE_WIDTH)
        self.state_bias = nn.Parameter(torch.zeros(STATE_WIDTH))
        self.context, self.context_bias = _dense(STATE_WIDTH, OPTION_WIDTH)
        self.option = _embeddings(option_slots, OPTION_WIDTH)
        self.head, self.head_bias = _dense(OPTION_WIDTH, HEAD_WIDTH)
        self.score = nn.Parameter(torch.randn(HEAD_WIDTH) * 0.03)

    def forward(self, states: Features, options: Features, owners: Tensor) -> Tensor:
        """Return a score for each option. `owners` says to which state each option belongs."""
        return self.last_layer(states, options, owners) @ self.score

    def last_layer(self, states: Features, options: Features, owners: Tensor) -> Tensor:
        """Return each option's last hidden layer."""
        layer = _SumEmbeddings.apply(self.state, states).add_(self.state_bias).relu_()
        context = torch.addmm(self.context_bias, layer, self.context)
        layer = context.index_select(0, owners).add_(_SumEmbeddings.apply(self.option, options))
        return torch.addmm(self.head_bias, layer.relu_(), self.head).relu_()


class Critic(nn.Module):
    """The value network, which sees every hand."""

    def __init__(self, slots: int) -> None:
        super().__init__()
        self.state = _embeddings(slots, STATE_WIDTH)
        self.state_bias = nn.Parameter(torch.zeros(STATE_WIDTH))
        self.head, self.head_bias = _dense(STATE_WIDTH, HEAD_WIDTH)
        self.values, self.values_bias = _dense(HEAD_WIDTH, network.VALUES_WIDTH)

    def forward(self, states: Features) -> Tensor:
        """Return minus each seat's cost in units of `reward_scale`, from the seat on turn."""
        layer = _SumEmbeddings.apply(self.state, states).add_(self.state_bias).relu_()
        layer = torch.addmm(self.head_bias, layer, self.head).relu_()
        return torch.addmm(self.values_bias, layer, self.values)


class Forecaster(nn.Module):
    """The value of a standing."""

    def __init__(self) -> None:
        super().__init__()
        self.pair, self.pair_bias = _dense(network.FORECAST_INPUTS, network.FORECAST_WIDTH)
        self.head, self.head_bias = _dense(network.FORECAST_WIDTH, HEAD_WIDTH)
        self.score = nn.Parameter(torch.randn(HEAD_WIDTH) * 0.03)

    def forward(self, pairs: Float32s, seats: Int64s) -> Tensor:
        """Return the logit of a seat's risk, from its inputs for each other seat at the table."""
        seated = torch.from_numpy(np.arange(1, pairs.shape[1] + 1) < seats[:, None])
        layer = (torch.from_numpy(pairs) @ self.pair + self.pair_bias).relu() * seated[..., None]
        return torch.addmm(self.head_bias, layer.sum(dim=1), self.head).relu() @ self.score


class Networks(nn.Module):
    """All of a game's networks."""

    def __init__(self, kernels: Kernels) -> None:
        super().__init__()
        self.policy = Scorer(kernels.STATE_FEATURES, kernels.MOVE_FEATURES)
        self.beliefs = Scorer(kernels.HISTORY_FEATURES, holding_size(kernels))
        self.styles = nn.ParameterDict({"score": torch.zeros(STYLE_COUNT, HEAD_WIDTH)})
        self.critic = Critic(
            (kernels.STATE_FEATURES + kernels.HIDDEN_FEATURES) * (kernels.HORIZON > 0)
        )
        self.forecaster = Forecaster()

    def weights(self) -> Weights:
        """Return copies of the parameters, by name."""
        return {name: values.detach().numpy().copy() for name, values in self.named_parameters()}

    def set_weights(self, weights: Weights) -> None:
        """Copy these weights into the parameters. An input that they leave out counts nothing."""
        for name, values in self.named_parameters():
            values.data.zero_()
            if name in weights:
                values.data[: len(weights[name])] = torch.from_numpy(weights[name])
