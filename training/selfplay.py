"""The policy plays whole deals against itself, on `VectorEnv`. This part needs no PyTorch."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import game, load_kernels
from kartentisch.games.trajectory import MAX_SEATS
from kartentisch.jit import Buffer, aligned_buffer, specialize, template
from kartentisch.jit.rng import random_fraction
from kartentisch.rl import VectorEnv
from kartentisch.rl.batch import Batch
from kartentisch.search.network import (
    Scratch,
    Weights,
    as_network,
    as_scratch,
    encode_state,
    network_of,
    score_move,
)

ROWS_PER_DEAL = 48  # The buffer has this many rows a deal. An average deal needs far fewer.
MOVES_PER_DECISION = 24  # The same goes for the legal moves of a decision.

Features = NDArray[np.int8]
Int64s = NDArray[np.int64]
Float32s = NDArray[np.float32]


class Decisions(NamedTuple):
    """A buffer with a row for each decision, in order. `moves` has a row for each legal move."""

    state: Features
    hidden: Features
    moves: Features
    first_move: Int64s
    move_count: Int64s
    chosen: Int64s
    log_probability: Float32s
    reward_scale: Float32s
    deal: Int64s
    seat: Int64s


class Job(NamedTuple):
    """The deals that one worker is to play."""

    game: str
    players: int
    deals: int
    seed: int
    weights: Weights


class Experience(NamedTuple):
    """What a job brings back."""

    decisions: Decisions
    rewards: Float32s  # by deal and seat
    players: int


@template
def decide(
    network: Buffer,
    batch: Batch,
    running: NDArray[np.bool_],
    actions: Int64s,
    buffer: Decisions,
    cursors: Int64s,
    scratch_buffer: Buffer,
    rng: Int64s,
) -> None:
    """Sample an action in each environment, and record the decisions with several legal moves."""
    policy, scratch = as_network(network), as_scratch(scratch_buffer)
    for env in range(len(actions)):
        deal, count, chosen = game.as_deal(batch.deals[env]), batch.counts[env], 0
        row, first = cursors[0], cursors[1]
        if running[env] and count > 1:
            if row == len(buffer.state) or first + count > len(buffer.moves):
                raise MemoryError("the deals are longer than there is room for")
            game.hidden_features(deal, buffer.hidden[row], scratch.game_scratch)
            encode_state(policy, game.state_features(deal, scratch.features), scratch)
            for slot in range(game.STATE_FEATURES):
                buffer.state[row, slot] = scratch.features[slot]
            best, total = -math.inf, 0.0
            for index in range(count):
                slots = game.move_features(
                    deal, batch.moves[env, index], scratch.features, scratch.game_scratch
                )
                for slot in range(slots):
                    buffer.moves[first + index, slot] = scratch.features[slot]
                scratch.scores[index] = score_move(policy, slots, scratch)
                best = max(best, scratch.scores[index])
            for index in range(count):
                scratch.scores[index] = math.exp(scratch.scores[index] - best)
                total += scratch.scores[index]
            left = random_fraction(rng) * total - scratch.scores[0]
            while left > 0 and chosen < count - 1:
                chosen += 1
                left -= scratch.scores[chosen]
            buffer.first_move[row], buffer.move_count[row], buffer.chosen[row] = (
                first,
                count,
                chosen,
            )
            buffer.log_probability[row] = math.log(scratch.scores[chosen] / total + 1e-30)
            buffer.reward_scale[row], buffer.deal[row], buffer.seat[row] = (
                game.reward_scale(deal),
                env,
                deal.turn,
            )
            cursors[0], cursors[1] = row + 1, first + count
        actions[env] = batch.actions[env, chosen]


def play(job: Job) -> Experience:
    """Play one deal in each environment, and return the decisions and the rewards."""
    kernels = load_kernels(job.game)
    env = VectorEnv(job.game, job.players, job.deals, job.seed)
    rows = job.deals * ROWS_PER_DEAL
    buffer = Decisions(
        np.empty((rows, kernels.STATE_FEATURES), np.int8),
        np.empty((rows, kernels.HIDDEN_FEATURES), np.int8),
        np.empty((rows * MOVES_PER_DECISION, kernels.MOVE_FEATURES), np.int8),
        first_move=np.empty(rows, np.int64),
        move_count=np.empty(rows, np.int64),
        chosen=np.empty(rows, np.int64),
        log_probability=np.empty(rows, np.float32),
        reward_scale=np.empty(rows, np.float32),
        deal=np.empty(rows, np.int64),
        seat=np.empty(rows, np.int64),
    )
    network, scratch = network_of(job.weights), aligned_buffer(Scratch)
    cursors, rng = np.zeros(2, np.int64), np.array([job.seed], np.int64)
    running, actions = np.ones(job.deals, np.bool_), np.zeros(job.deals, np.int64)
    rewards = np.zeros((job.deals, MAX_SEATS), np.float32)
    while running.any():
        specialize(decide, kernels)(
            network, env._batch, running, actions, buffer, cursors, scratch, rng
        )
        step = env.step(actions)
        ended = running & step.done
        rewards[ended, : job.players] = step.rewards[ended]
        running &= ~ended
    filled = Decisions._make(array[: cursors[0]] for array in buffer)._replace(
        moves=buffer.moves[: cursors[1]]
    )
    return Experience(filled, rewards, job.players)
