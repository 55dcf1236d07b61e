"""The small neural networks behind the bots, as compiled code runs them.

The features of a `Scorer` and of the `Critic` are categorical, and each of a feature's 16 values
has a row in an embedding table. Dense matrices have a row for each input, so that ReLU is
applied by skipping rows. The fields are named like the arrays in a file of weights.
"""

from ctypes import c_float, c_int8, c_int16, c_int32
from typing import Annotated

from kartentisch.games.features import (
    FEATURE_CARDINALITY,
    PACE_FEATURES,
    SCRATCH_INTS,
    STANDING_FEATURES,
)
from kartentisch.games.kernels import MAX_MOVES, DealState, game
from kartentisch.jit import (
    Embeddings,
    FloatRows,
    Floats,
    Ints,
    kernel,
    struct,
    struct_view,
    subroutine,
    sum_embeddings,
    sum_positive_rows,
    template,
)

STATE_WIDTH, OPTION_WIDTH, HEAD_WIDTH = 256, 128, 64
VALUES_WIDTH = MAX_STYLES = 8
FORECAST_INPUTS, FORECAST_WIDTH = STANDING_FEATURES + 4 + PACE_FEATURES, 64
MAX_STATE_FEATURES, MAX_OPTION_FEATURES, MAX_FEATURES = 112, 64, 256


@struct
class Scorer:
    """A network that gives each of several options a logit.

    The state's features are encoded into a context, once. Each option adds its own features to
    that, and two more layers make its score.
    """

    state: Annotated[Embeddings, c_int16 * STATE_WIDTH * FEATURE_CARDINALITY * MAX_STATE_FEATURES]
    state_bias: Annotated[Floats, c_float * STATE_WIDTH]
    context: Annotated[FloatRows, c_float * OPTION_WIDTH * STATE_WIDTH]
    context_bias: Annotated[Floats, c_float * OPTION_WIDTH]
    option: Annotated[
        Embeddings, c_int16 * OPTION_WIDTH * FEATURE_CARDINALITY * MAX_OPTION_FEATURES
    ]
    head: Annotated[FloatRows, c_float * HEAD_WIDTH * OPTION_WIDTH]
    head_bias: Annotated[Floats, c_float * HEAD_WIDTH]
    score: Annotated[Floats, c_float * HEAD_WIDTH]


@struct
class StyleHeads:
    """For each style of play, what is added to the last layer of the model of beliefs."""

    score: Annotated[FloatRows, c_float * HEAD_WIDTH * MAX_STYLES]


@struct
class Critic:
    """A network that sees every hand, and estimates how the deal ends for each seat."""

    state: Annotated[Embeddings, c_int16 * STATE_WIDTH * FEATURE_CARDINALITY * MAX_FEATURES]
    state_bias: Annotated[Floats, c_float * STATE_WIDTH]
    head: Annotated[FloatRows, c_float * HEAD_WIDTH * STATE_WIDTH]
    head_bias: Annotated[Floats, c_float * HEAD_WIDTH]
    values: Annotated[FloatRows, c_float * VALUES_WIDTH * HEAD_WIDTH]
    values_bias: Annotated[Floats, c_float * VALUES_WIDTH]


@struct
class Forecaster:
    """A network that estimates a seat's chance of losing the match, between two deals.

    One layer compares the seat with each other seat, and the results are added up (Deep Sets).
    """

    pair: Annotated[FloatRows, c_float * FORECAST_WIDTH * FORECAST_INPUTS]
    pair_bias: Annotated[Floats, c_float * FORECAST_WIDTH]
    head: Annotated[FloatRows, c_float * HEAD_WIDTH * FORECAST_WIDTH]
    head_bias: Annotated[Floats, c_float * HEAD_WIDTH]
    score: Annotated[Floats, c_float * HEAD_WIDTH]


@struct
class Networks:
    """All that a game's bots have learnt. The policy scores moves, and `beliefs` scores hands.

    `earlier` and `earliest` are checkpoints from the policy's training.
    """

    policy: Scorer
    earlier: Scorer
    earliest: Scorer
    beliefs: Scorer
    styles: StyleHeads
    critic: Critic
    forecaster: Forecaster


@struct
class Scratch:
    """The working memory of one thread."""

    layer: Annotated[Floats, c_float * STATE_WIDTH]
    context: Annotated[Floats, c_float * OPTION_WIDTH]
    scales: Annotated[Floats, c_float * STATE_WIDTH]
    rows: Annotated[Ints, c_int32 * STATE_WIDTH]
    scores: Annotated[Floats, c_float * MAX_MOVES]
    moves: Annotated[Ints, c_int16 * MAX_MOVES]
    certain: Annotated[Ints, c_int8 * MAX_MOVES]
    features: Annotated[Ints, c_int8 * MAX_FEATURES]
    game_scratch: Annotated[Ints, c_int32 * SCRATCH_INTS]  # for the games' own use


POLICIES = ("policy", "earlier", "earliest")
as_networks = struct_view(Networks)
as_scratch = struct_view(Scratch)


@kernel
def relu_dot(weights: Floats, scratch: Scratch) -> float:
    """Apply ReLU to the last hidden layer, and return its weighted sum."""
    # There are two sums, since each addition must wait for the one before it.
    even = odd = 0.0
    for index in range(0, HEAD_WIDTH, 2):
        even += (scratch.layer[index] > 0) * scratch.layer[index] * weights[index]
        odd += (scratch.layer[index + 1] > 0) * scratch.layer[index + 1] * weights[index + 1]
    return even + odd


@subroutine
def encode_state(scorer: Scorer, slots: int, scratch: Scratch) -> None:
    """Turn the state's features into the context that all its options share."""
    sum_embeddings(scratch.layer, scorer.state_bias, scorer.state, scratch.features, slots)
    sum_positive_rows(scratch.context, scorer.context_bias, scorer.context, scratch.layer)


@subroutine
def score_option(scorer: Scorer, slots: int, scratch: Scratch) -> float:
    """Return an option's score, from the context and the option's features."""
    sum_embeddings(scratch.layer, scratch.context, scorer.option, scratch.features, slots)
    sum_positive_rows(scratch.layer, scorer.head_bias, scorer.head, scratch.layer)
    return relu_dot(scorer.score, scratch)


@template
def describe_state(deal: DealState, scratch: Scratch) -> int:
    """Write the state's features, and return their number."""
    return game.state_features(deal, scratch.features, scratch.game_scratch)


@template
def describe_move(deal: DealState, move: int, scratch: Scratch) -> int:
    """Write a move's features, and return their number."""
    return game.move_features(deal, move, scratch.features, scratch.game_scratch)


@template
def score_moves(policy: Scorer, deal: DealState, count: int, scratch: Scratch) -> int:
    """Fill `scratch.scores` for `scratch.moves`, and return the index of the best."""
    encode_state(policy, describe_state(deal, scratch), scratch)
    best = 0
    for index in range(count):
        slots = describe_move(deal, scratch.moves[index], scratch)
        scratch.scores[index] = score_option(policy, slots, scratch)
        if scratch.scores[index] > scratch.scores[best]:
            best = index
    return best


@template
def critic_values(critic: Critic, deal: DealState, scratch: Scratch) -> None:
    """Put minus each seat's expected cost at the start of `scratch.layer`.

    The costs are in units of `reward_scale`, and the seats count from the one on turn.
    """
    slots = describe_state(deal, scratch)
    slots = game.hidden_features(deal, scratch.features, slots, scratch.game_scratch)
    sum_embeddings(scratch.layer, critic.state_bias, critic.state, scratch.features, slots)
    sum_positive_rows(scratch.layer, critic.head_bias, critic.head, scratch.layer)
    sum_positive_rows(scratch.layer, critic.values_bias, critic.values, scratch.layer)
