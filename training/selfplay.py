"""The policy plays whole deals against itself, on `VectorEnv`. This part needs no PyTorch."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import game, load_kernels
from kartentisch.games.trajectory import MOST_SEATS
from kartentisch.jit import Buffer, aligned_buffer, specialize, template
from kartentisch.jit.rng import random_fraction
from kartentisch.rl import VectorEnv
from kartentisch.rl.batch import Batch
from kartentisch.search.network import (
    Scratch,
    Weights,
    as_network,
    as_scratch,
    encode_table,
    network_of,
    score_move,
)

ROWS_PER_DEAL = 48  # The log has this many rows a deal. An average deal needs far fewer.
MOVES_PER_DECISION = 24  # The same goes for the legal moves of a decision.

Features = NDArray[np.int8]
Int64s = NDArray[np.int64]
Float32s = NDArray[np.float32]


class Decisions(NamedTuple):
    """A log with a row for each decision, in order. `moves` has a row for each of its options."""

    table: Features
    secrets: Features
    moves: Features
    first_move: Int64s
    move_count: Int64s
    chosen: Int64s
    log_probability: Float32s
    stake: Float32s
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
    log: Decisions,
    used: Int64s,
    scratch_buffer: Buffer,
    rng: Int64s,
) -> None:
    """Sample an action from the policy in each environment, and log those that were a choice."""
    policy, scratch = as_network(network), as_scratch(scratch_buffer)
    for env in range(len(actions)):
        deal, count, chosen = game.as_deal(batch.deals[env]), batch.counts[env], 0
        row, first = used[0], used[1]
        if running[env] and count > 1:
            if row == len(log.table) or first + count > len(log.moves):
                raise MemoryError("the deals are longer than there is room for")
            game.describe_secrets(deal, log.secrets[row], scratch.cards)
            encode_table(policy, game.describe_table(deal, scratch.features), scratch)
            for slot in range(game.TABLE_SLOTS):
                log.table[row, slot] = scratch.features[slot]
            best, total = -math.inf, 0.0
            for index in range(count):
                slots = game.describe_move(
                    deal, batch.moves[env, index], scratch.features, scratch.cards
                )
                for slot in range(slots):
                    log.moves[first + index, slot] = scratch.features[slot]
                scratch.scores[index] = score_move(policy, slots, scratch)
                best = max(best, scratch.scores[index])
            for index in range(count):
                scratch.scores[index] = math.exp(scratch.scores[index] - best)
                total += scratch.scores[index]
            left = random_fraction(rng) * total - scratch.scores[0]
            while left > 0 and chosen < count - 1:
                chosen += 1
                left -= scratch.scores[chosen]
            log.first_move[row], log.move_count[row], log.chosen[row] = first, count, chosen
            log.log_probability[row] = math.log(scratch.scores[chosen] / total + 1e-30)
            log.stake[row], log.deal[row], log.seat[row] = game.stake(deal), env, deal.turn
            used[0], used[1] = row + 1, first + count
        actions[env] = batch.actions[env, chosen]


def play(job: Job) -> Experience:
    """Play one deal in each environment, and return the log and the rewards."""
    kernels = load_kernels(job.game)
    env = VectorEnv(job.game, job.players, job.deals, job.seed)
    rows = job.deals * ROWS_PER_DEAL
    log = Decisions(
        np.empty((rows, kernels.TABLE_SLOTS), np.int8),
        np.empty((rows, kernels.SECRET_SLOTS), np.int8),
        np.empty((rows * MOVES_PER_DECISION, kernels.MOVE_SLOTS), np.int8),
        first_move=np.empty(rows, np.int64),
        move_count=np.empty(rows, np.int64),
        chosen=np.empty(rows, np.int64),
        log_probability=np.empty(rows, np.float32),
        stake=np.empty(rows, np.float32),
        deal=np.empty(rows, np.int64),
        seat=np.empty(rows, np.int64),
    )
    network, scratch = network_of(job.weights), aligned_buffer(Scratch)
    used, rng = np.zeros(2, np.int64), np.array([job.seed], np.int64)
    running, actions = np.ones(job.deals, np.bool_), np.zeros(job.deals, np.int64)
    rewards = np.zeros((job.deals, MOST_SEATS), np.float32)
    while running.any():
        specialize(decide, kernels)(network, env._batch, running, actions, log, used, scratch, rng)
        step = env.step(actions)
        ended = running & step.done
        rewards[ended, : job.players] = step.rewards[ended]
        running &= ~ended
    filled = Decisions._make(array[: used[0]] for array in log)._replace(moves=log.moves[: used[1]])
    return Experience(filled, rewards, job.players)
