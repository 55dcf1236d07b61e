"""The policy, a small network that scores each legal move, and the critic that values a deal.

The table's features make a context, once. Each move adds its own features to that, and two more
layers make its score. A feature is a slot with one of 16 values, each with a row of weights.
"""

from collections.abc import Mapping
from ctypes import c_float, c_int8, c_int16, c_int32
from functools import cache
from importlib import resources
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.features import SLOT_VALUES
from kartentisch.games.kernels import MOST_MOVES, DealState, game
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

TABLE_WIDTH, MOVE_WIDTH, LAST_WIDTH = 256, 128, 32
CRITIC_WIDTH, VALUES_WIDTH = 64, 8
MOST_TABLE_SLOTS, MOST_MOVE_SLOTS, MOST_SLOTS = 80, 32, 128
SCRATCH_INTS = 80

Weights = Mapping[str, NDArray[np.floating]]


@struct
class Network:
    """The weights. Each input has a row, so that an input of zero costs nothing."""

    table: Annotated[FloatRows, c_float * TABLE_WIDTH * (MOST_TABLE_SLOTS * SLOT_VALUES)]
    context: Annotated[FloatRows, c_float * MOVE_WIDTH * TABLE_WIDTH]
    move: Annotated[FloatRows, c_float * MOVE_WIDTH * (MOST_MOVE_SLOTS * SLOT_VALUES)]
    last: Annotated[FloatRows, c_float * LAST_WIDTH * MOVE_WIDTH]
    table_bias: Annotated[Floats, c_float * TABLE_WIDTH]
    context_bias: Annotated[Floats, c_float * MOVE_WIDTH]
    last_bias: Annotated[Floats, c_float * LAST_WIDTH]
    score: Annotated[Floats, c_float * LAST_WIDTH]
    ones: Annotated[Floats, c_float * MOST_SLOTS]
    # The rest is the critic, which only a game with a `HORIZON` has.
    critic_table: Annotated[FloatRows, c_float * TABLE_WIDTH * (MOST_TABLE_SLOTS * SLOT_VALUES)]
    critic_secrets: Annotated[FloatRows, c_float * TABLE_WIDTH * (MOST_SLOTS * SLOT_VALUES)]
    critic_last: Annotated[FloatRows, c_float * CRITIC_WIDTH * TABLE_WIDTH]
    critic_values: Annotated[FloatRows, c_float * VALUES_WIDTH * CRITIC_WIDTH]
    zeros: Annotated[Floats, c_float * TABLE_WIDTH]
    critic_last_bias: Annotated[Floats, c_float * CRITIC_WIDTH]
    critic_values_bias: Annotated[Floats, c_float * VALUES_WIDTH]


@struct
class Scratch:
    """The working memory of one thread."""

    layer: Annotated[Floats, c_float * TABLE_WIDTH]
    context: Annotated[Floats, c_float * MOVE_WIDTH]
    scales: Annotated[Floats, c_float * TABLE_WIDTH]
    rows: Annotated[Ints, c_int32 * TABLE_WIDTH]
    scores: Annotated[Floats, c_float * MOST_MOVES]
    moves: Annotated[Ints, c_int16 * MOST_MOVES]
    features: Annotated[Ints, c_int8 * MOST_SLOTS]
    cards: Annotated[Ints, c_int32 * SCRATCH_INTS]  # for the games' own use


as_network = struct_view(Network)
as_scratch = struct_view(Scratch)


def network_of(weights: Weights) -> Buffer:
    """Pack arrays that are named like the fields of `Network` into one buffer."""
    buffer = aligned_buffer(Network)
    network = as_network(buffer)
    for name, values in {**weights, "ones": np.ones(MOST_SLOTS)}.items():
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
        scratch.rows[slot] = slot * SLOT_VALUES + scratch.features[slot]
    sum_rows(out, start, matrix, scratch.rows, ones, slots)


@kernel
def dense_relu(out: Floats, bias: Floats, matrix: FloatRows, width: int, scratch: Scratch) -> None:
    """Apply ReLU to `scratch.layer`, and then a dense layer."""
    count = 0
    for index in range(width):
        scratch.rows[count] = index
        scratch.scales[count] = scratch.layer[index]
        count += scratch.layer[index] > 0
    sum_rows(out, bias, matrix, scratch.rows, scratch.scales, count)


@kernel
def encode_table(network: Network, slots: int, scratch: Scratch) -> None:
    """Turn the table's features into the context that all its moves share."""
    embed(scratch.layer, network.table_bias, network.table, slots, network.ones, scratch)
    dense_relu(scratch.context, network.context_bias, network.context, TABLE_WIDTH, scratch)


@kernel
def score_move(network: Network, slots: int, scratch: Scratch) -> float:
    """Return a move's score, from the context and the move's features."""
    embed(scratch.layer, scratch.context, network.move, slots, network.ones, scratch)
    dense_relu(scratch.layer, network.last_bias, network.last, MOVE_WIDTH, scratch)
    score = 0.0
    for index in range(LAST_WIDTH):
        score += max(scratch.layer[index], 0) * network.score[index]
    return score


@template
def score_moves(network: Network, deal: DealState, count: int, scratch: Scratch) -> int:
    """Fill `scratch.scores` for `scratch.moves`, and return the index of the best."""
    encode_table(network, game.describe_table(deal, scratch.features), scratch)
    best = 0
    for index in range(count):
        slots = game.describe_move(deal, scratch.moves[index], scratch.features, scratch.cards)
        scratch.scores[index] = score_move(network, slots, scratch)
        if scratch.scores[index] > scratch.scores[best]:
            best = index
    return best


@template
def critic_values(network: Network, deal: DealState, scratch: Scratch) -> None:
    """Put each seat's expected reward, in stakes, at the start of `scratch.layer`.

    The seats count from the one on turn.
    """
    slots = game.describe_table(deal, scratch.features)
    embed(scratch.layer, network.zeros, network.critic_table, slots, network.ones, scratch)
    slots = game.describe_secrets(deal, scratch.features, scratch.cards)
    embed(scratch.layer, scratch.layer, network.critic_secrets, slots, network.ones, scratch)
    dense_relu(scratch.layer, network.critic_last_bias, network.critic_last, TABLE_WIDTH, scratch)
    dense_relu(
        scratch.layer, network.critic_values_bias, network.critic_values, CRITIC_WIDTH, scratch
    )
