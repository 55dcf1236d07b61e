"""The policy plays whole deals against itself, on `VectorEnv`. This part needs no PyTorch."""

import math
from typing import Any, NamedTuple

import numpy as np

from kartentisch.games.kernels import game, load_kernels
from kartentisch.games.trajectory import MOST_SEATS
from kartentisch.jit import Buffer, aligned_buffer, specialize, template
from kartentisch.jit.rng import random_fraction
from kartentisch.rl import VectorEnv
from kartentisch.search.network import (
    Scratch,
    Weights,
    as_network,
    as_scratch,
    encode_table,
    network_of,
    score_move,
)

ROOM_PER_DEAL = 48  # decisions; an average deal has far fewer
ROOM_PER_DECISION = 24  # legal moves, likewise


class Decisions(NamedTuple):
    """A row for each choice, in the order of play; `moves` has one for each of its options."""

    table: Any
    secrets: Any
    moves: Any
    first_move: Any
    move_count: Any
    chosen: Any
    log_chance: Any
    stake: Any
    deal: Any
    seat: Any


class Job(NamedTuple):
    game: str
    players: int
    deals: int
    seed: int
    weights: Weights


class Experience(NamedTuple):
    decisions: Decisions
    rewards: Any  # by deal and seat
    players: int


@template
def decide(
    network: Buffer,
    batch: Any,
    running: Any,
    actions: Any,
    log: Any,
    used: Any,
    scratch_buffer: Buffer,
    rng: Any,
) -> None:
    """Draw an action in each environment, and write down those that were a choice."""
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
            log.log_chance[row] = math.log(scratch.scores[chosen] / total + 1e-30)
            log.stake[row], log.deal[row], log.seat[row] = game.stake(deal), env, deal.turn
            used[0], used[1] = row + 1, first + count
        actions[env] = batch.actions[env, chosen]


def play(job: Job) -> Experience:
    """One deal in each environment."""
    kernels = load_kernels(job.game)
    env = VectorEnv(job.game, job.players, job.deals, job.seed)
    rows = job.deals * ROOM_PER_DEAL
    log = Decisions(
        np.empty((rows, kernels.TABLE_SLOTS), np.int8),
        np.empty((rows, kernels.SECRET_SLOTS), np.int8),
        np.empty((rows * ROOM_PER_DECISION, kernels.MOVE_SLOTS), np.int8),
        *(np.empty(rows, kind) for kind in "qqqffqq"),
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
    filled = Decisions(*(array[: used[0]] for array in log))._replace(moves=log.moves[: used[1]])
    return Experience(filled, rewards, job.players)
