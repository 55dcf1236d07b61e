"""The policy, a small network that scores each legal move, and the critic that values a deal.

The state's features are encoded into a context, once. Each move adds its own features to that, and
two more layers make its score, which is a logit. Every feature is categorical, and each of its 16
values has a row in an embedding matrix.
"""

from collections.abc import Mapping
from ctypes import c_float, c_int8, c_int16, c_int32
from functools import cache
from importlib import resources
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.features import FEATURE_CARDINALITY
from kartentisch.games.kernels import MAX_MOVES, DealState, game
from kartentisch.jit import (
    Buffer,
    FloatRows,
    Floats,
    Ints,
    aligned_buffer,
    kernel,
    struct,
    struct_view,
    sum_rows,
    template,
)

STATE_WIDTH, MOVE_WIDTH, HEAD_WIDTH = 256, 128, 32
CRITIC_WIDTH, VALUES_WIDTH = 64, 8
MAX_STATE_FEATURES, MAX_MOVE_FEATURES, MAX_FEATURES = 80, 32, 128
SCRATCH_INTS = 80

Weights = Mapping[str, NDArray[np.floating]]


@struct
class Network:
    """The weights, named like the arrays in the shipped `.npz` files.

    Matrices have a row for each input, so that inputs that ReLU has zeroed can be skipped.

    `table` and `move` embed the state's and a move's features. `context` and `last` are the hidden
    layers after them, and `score` is the policy head. In the critic, `critic_table` and
    `critic_secrets` embed the state's and the hidden cards' features, `critic_last` is the hidden
    layer, and `critic_values` is the value head.
    """

    table: Annotated[FloatRows, c_float * STATE_WIDTH * (MAX_STATE_FEATURES * FEATURE_CARDINALITY)]
    context: Annotated[FloatRows, c_float * MOVE_WIDTH * STATE_WIDTH]
    move: Annotated[FloatRows, c_float * MOVE_WIDTH * (MAX_MOVE_FEATURES * FEATURE_CARDINALITY)]
    last: Annotated[FloatRows, c_float * HEAD_WIDTH * MOVE_WIDTH]
    table_bias: Annotated[Floats, c_float * STATE_WIDTH]
    context_bias: Annotated[Floats, c_float * MOVE_WIDTH]
    last_bias: Annotated[Floats, c_float * HEAD_WIDTH]
    score: Annotated[Floats, c_float * HEAD_WIDTH]
    ones: Annotated[Floats, c_float * MAX_FEATURES]
    # The rest is the critic, which only a game with a `HORIZON` has.
    critic_table: Annotated[
        FloatRows, c_float * STATE_WIDTH * (MAX_STATE_FEATURES * FEATURE_CARDINALITY)
    ]
    critic_secrets: Annotated[
        FloatRows, c_float * STATE_WIDTH * (MAX_FEATURES * FEATURE_CARDINALITY)
    ]
    critic_last: Annotated[FloatRows, c_float * CRITIC_WIDTH * STATE_WIDTH]
    critic_values: Annotated[FloatRows, c_float * VALUES_WIDTH * CRITIC_WIDTH]
    zeros: Annotated[Floats, c_float * STATE_WIDTH]
    critic_last_bias: Annotated[Floats, c_float * CRITIC_WIDTH]
    critic_values_bias: Annotated[Floats, c_float * VALUES_WIDTH]


@struct
class Scratch:
    """The working memory of one thread."""

    layer: Annotated[Floats, c_float * STATE_WIDTH]
    context: Annotated[Floats, c_float * MOVE_WIDTH]
    scales: Annotated[Floats, c_float * STATE_WIDTH]
    rows: Annotated[Ints, c_int32 * STATE_WIDTH]
    scores: Annotated[Floats, c_float * MAX_MOVES]
    moves: Annotated[Ints, c_int16 * MAX_MOVES]
    features: Annotated[Ints, c_int8 * MAX_FEATURES]
    game_scratch: Annotated[Ints, c_int32 * SCRATCH_INTS]  # for the games' own use


as_network = struct_view(Network)
as_scratch = struct_view(Scratch)


def network_of(weights: Weights) -> Buffer:
    """Pack arrays that are named like the fields of `Network` into one buffer."""
    buffer = aligned_buffer(Network)
    network = as_network(buffer)
    for name, values in {**weights, "ones": np.ones(MAX_FEATURES)}.items():
        np.ctypeslib.as_array(getattr(network, name))[tuple(map(slice, values.shape))] = values
    return buffer


@cache
def shipped_network(game_name: str) -> Buffer:
    """Load the game's weights, which `training/` has made."""
    path = resources.files("kartentisch.search") / "weights" / f"{game_name}.npz"
    with path.open("rb") as file, np.load(file, allow_pickle=False) as weights:
        return network_of(weights)


@kernel
def embed(
    out: Floats, start: Floats, matrix: FloatRows, slots: int, ones: Floats, scratch: Scratch
) -> None:
    """Add up the rows that the features select, as an embedding bag does."""
    for slot in range(slots):
        scratch.rows[slot] = slot * FEATURE_CARDINALITY + scratch.features[slot]
    sum_rows(out, start, matrix, scratch.rows, ones, slots)


@kernel
def relu_dense(out: Floats, bias: Floats, matrix: FloatRows, width: int, scratch: Scratch) -> None:
    """Apply ReLU to `scratch.layer`, and then a dense layer."""
    count = 0
    for index in range(width):
        scratch.rows[count] = index
        scratch.scales[count] = scratch.layer[index]
        count += scratch.layer[index] > 0
    sum_rows(out, bias, matrix, scratch.rows, scratch.scales, count)


@kernel
def encode_state(network: Network, slots: int, scratch: Scratch) -> None:
    """Turn the state's features into the context that all its moves share."""
    embed(scratch.layer, network.table_bias, network.table, slots, network.ones, scratch)
    relu_dense(scratch.context, network.context_bias, network.context, STATE_WIDTH, scratch)


@kernel
def score_move(network: Network, slots: int, scratch: Scratch) -> float:
    """Return a move's score, from the context and the move's features."""
    embed(scratch.layer, scratch.context, network.move, slots, network.ones, scratch)
    relu_dense(scratch.layer, network.last_bias, network.last, MOVE_WIDTH, scratch)
    score = 0.0
    for index in range(HEAD_WIDTH):
        score += max(scratch.layer[index], 0) * network.score[index]
    return score


@template
def score_moves(network: Network, deal: DealState, count: int, scratch: Scratch) -> int:
    """Fill `scratch.scores` for `scratch.moves`, and return the index of the best."""
    encode_state(network, game.state_features(deal, scratch.features), scratch)
    best = 0
    for index in range(count):
        slots = game.move_features(
            deal, scratch.moves[index], scratch.features, scratch.game_scratch
        )
        scratch.scores[index] = score_move(network, slots, scratch)
        if scratch.scores[index] > scratch.scores[best]:
            best = index
    return best


@template
def critic_values(network: Network, deal: DealState, scratch: Scratch) -> None:
    """Put each seat's expected reward at the start of `scratch.layer`.

    The rewards are in units of `reward_scale`, and the seats count from the one on turn.
    """
    slots = game.state_features(deal, scratch.features)
    embed(scratch.layer, network.zeros, network.critic_table, slots, network.ones, scratch)
    slots = game.hidden_features(deal, scratch.features, scratch.game_scratch)
    embed(scratch.layer, scratch.layer, network.critic_secrets, slots, network.ones, scratch)
    relu_dense(scratch.layer, network.critic_last_bias, network.critic_last, STATE_WIDTH, scratch)
    relu_dense(
        scratch.layer, network.critic_values_bias, network.critic_values, CRITIC_WIDTH, scratch
    )
