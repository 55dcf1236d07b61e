"""The policy: a small network that scores each legal move.

The table's features make a context, once. Each move adds its own features to that, and two more
layers make its score. A feature is a slot with one of 16 values, each with a row of weights.
"""

from collections.abc import Mapping
from ctypes import c_float, c_int8, c_int16, c_int32
from functools import cache
from importlib import resources
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.kernel import (
    Buffer,
    Floats,
    Ints,
    aligned_buffer,
    kernel,
    reader,
    state,
    sum_rows,
    template,
)
from kartentisch.core.world import MOST_MOVES, SLOT_VALUES, game

TABLE_WIDTH, MOVE_WIDTH, LAST_WIDTH = 256, 128, 32
CRITIC_WIDTH, VALUES_WIDTH = 64, 8
MOST_TABLE_SLOTS, MOST_MOVE_SLOTS, MOST_SLOTS = 80, 32, 128
SCRATCH_INTS = 80

Weights = Mapping[str, NDArray[Any]]


@state
class Network:
    """A row for each input, so that inputs which are zero cost nothing."""

    table: Annotated[Any, c_float * TABLE_WIDTH * (MOST_TABLE_SLOTS * SLOT_VALUES)]
    context: Annotated[Any, c_float * MOVE_WIDTH * TABLE_WIDTH]
    move: Annotated[Any, c_float * MOVE_WIDTH * (MOST_MOVE_SLOTS * SLOT_VALUES)]
    last: Annotated[Any, c_float * LAST_WIDTH * MOVE_WIDTH]
    table_bias: Annotated[Floats, c_float * TABLE_WIDTH]
    context_bias: Annotated[Floats, c_float * MOVE_WIDTH]
    last_bias: Annotated[Floats, c_float * LAST_WIDTH]
    score: Annotated[Floats, c_float * LAST_WIDTH]
    ones: Annotated[Floats, c_float * MOST_SLOTS]
    # The critic, in a game whose playouts have a horizon.
    critic_table: Annotated[Any, c_float * TABLE_WIDTH * (MOST_TABLE_SLOTS * SLOT_VALUES)]
    critic_secrets: Annotated[Any, c_float * TABLE_WIDTH * (MOST_SLOTS * SLOT_VALUES)]
    critic_last: Annotated[Any, c_float * CRITIC_WIDTH * TABLE_WIDTH]
    critic_values: Annotated[Any, c_float * VALUES_WIDTH * CRITIC_WIDTH]
    zeros: Annotated[Floats, c_float * TABLE_WIDTH]
    critic_last_bias: Annotated[Floats, c_float * CRITIC_WIDTH]
    critic_values_bias: Annotated[Floats, c_float * VALUES_WIDTH]


@state
class Scratch:
    """Room for one thread to think in."""

    layer: Annotated[Floats, c_float * TABLE_WIDTH]
    context: Annotated[Floats, c_float * MOVE_WIDTH]
    scales: Annotated[Floats, c_float * TABLE_WIDTH]
    rows: Annotated[Ints, c_int32 * TABLE_WIDTH]
    scores: Annotated[Floats, c_float * MOST_MOVES]
    moves: Annotated[Ints, c_int16 * MOST_MOVES]
    features: Annotated[Ints, c_int8 * MOST_SLOTS]
    cards: Annotated[Ints, c_int32 * SCRATCH_INTS]  # for the games' own use


as_network = reader(Network)
as_scratch = reader(Scratch)


def network_of(weights: Weights) -> Buffer:
    """Arrays named like the fields of `Network`, as one."""
    buffer = aligned_buffer(Network)
    network = as_network(buffer)
    for name, values in {**weights, "ones": np.ones(MOST_SLOTS)}.items():
        np.ctypeslib.as_array(getattr(network, name))[tuple(map(slice, values.shape))] = values
    return buffer


@cache
def shipped_network(game_name: str) -> Buffer:
    """The one that `training/` made."""
    path = resources.files("kartentisch.search") / "weights" / f"{game_name}.npz"
    with path.open("rb") as file, np.load(file, allow_pickle=False) as weights:
        return network_of(weights)


@kernel
def embed(out: Floats, start: Floats, matrix: Any, slots: int, ones: Floats, room: Scratch) -> None:
    """Add up the rows that the features pick."""
    for slot in range(slots):
        room.rows[slot] = slot * SLOT_VALUES + room.features[slot]
    sum_rows(out, start, matrix, room.rows, ones, slots)


@kernel
def pass_on(out: Floats, bias: Floats, matrix: Any, width: int, room: Scratch) -> None:
    """A dense layer on the positive part of `room.layer`."""
    count = 0
    for index in range(width):
        room.rows[count] = index
        room.scales[count] = room.layer[index]
        count += room.layer[index] > 0
    sum_rows(out, bias, matrix, room.rows, room.scales, count)


@kernel
def take_in_table(network: Network, slots: int, room: Scratch) -> None:
    """From the table's features to the context."""
    embed(room.layer, network.table_bias, network.table, slots, network.ones, room)
    pass_on(room.context, network.context_bias, network.context, TABLE_WIDTH, room)


@kernel
def score_move(network: Network, slots: int, room: Scratch) -> float:
    """From the context and a move's features."""
    embed(room.layer, room.context, network.move, slots, network.ones, room)
    pass_on(room.layer, network.last_bias, network.last, MOVE_WIDTH, room)
    score = 0.0
    for index in range(LAST_WIDTH):
        score += max(room.layer[index], 0) * network.score[index]
    return score


@template
def score_moves(network: Network, deal: Any, count: int, room: Scratch) -> int:
    """Fill `room.scores` for `room.moves`, and give the index of the best."""
    take_in_table(network, game.describe_table(deal, room.features), room)
    best = 0
    for index in range(count):
        slots = game.describe_move(deal, room.moves[index], room.features, room.cards)
        room.scores[index] = score_move(network, slots, room)
        if room.scores[index] > room.scores[best]:
            best = index
    return best


@template
def foresee(network: Network, deal: Any, room: Scratch) -> None:
    """Begin `room.layer` with each seat's expected reward in stakes, from the seat on turn."""
    slots = game.describe_table(deal, room.features)
    embed(room.layer, network.zeros, network.critic_table, slots, network.ones, room)
    slots = game.describe_secrets(deal, room.features, room.cards)
    embed(room.layer, room.layer, network.critic_secrets, slots, network.ones, room)
    pass_on(room.layer, network.critic_last_bias, network.critic_last, TABLE_WIDTH, room)
    pass_on(room.layer, network.critic_values_bias, network.critic_values, CRITIC_WIDTH, room)
