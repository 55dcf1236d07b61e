"""The compiled loops of `VectorEnv`. Each works on a range of environments."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import DealState, cost, game
from kartentisch.games.trajectory import Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, kernel, template, unsigned
from kartentisch.jit.rng import random_below, shuffle
from kartentisch.search.levels import levels_choice
from kartentisch.search.network import as_networks, as_scratch

ALL_LEGAL = -1


class Batch(NamedTuple):
    """The environments' hidden state, in arrays with a row for each environment."""

    deals: Buffer
    decks: NDArray[np.int8]
    leaders: NDArray[np.int8]
    rng: NDArray[np.int64]
    moves: NDArray[np.int16]  # the legal moves' codes
    actions: NDArray[np.int16]  # the same moves as actions
    indexes: NDArray[np.uint8]  # by action, where it is among those; stale unless it is legal
    counts: NDArray[np.int16]  # how many moves are legal
    chosen: NDArray[np.int16]  # the move to make next
    histories: Buffer  # trajectories with the moves made; version 1 needs none, and has no rows


class Step(NamedTuple):
    """The result of a step, in arrays with a row for each environment."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


@kernel
def clear(values: Ints) -> None:
    """Set every value to zero."""
    for index in range(len(values)):
        values[index] = 0


@template
def reset_env(trajectory: Trajectory, batch: Batch, env: int) -> int:
    """Shuffle and deal in one environment, and return the number of legal moves."""
    deal, deck, rng = game.as_deal(batch.deals[env]), batch.decks[env], batch.rng[env]
    shuffle(rng, deck, len(deck))
    batch.leaders[env] = random_below(rng, trajectory.seats)
    if len(batch.histories):
        as_trajectory(batch.histories[env]).length = 0
    game.copy_match_context(deal, trajectory)
    game.deal_cards(deal, deck, batch.leaders[env])
    return game.list_moves(deal, batch.moves[env])


@template
def write_step(batch: Batch, step: Step, env: int) -> None:
    """Write one environment's observation, action mask and seat on turn."""
    deal, moves, actions = game.as_deal(batch.deals[env]), batch.moves[env], batch.actions[env]
    observation, mask, indexes = step.observations[env], step.masks[env], batch.indexes[env]
    clear(observation)
    game.observe(deal, deal.turn, observation)
    if len(batch.histories):
        game.observe_history(deal, as_trajectory(batch.histories[env]), deal.turn, observation)
    clear(mask)
    for index in range(batch.counts[env]):
        actions[index] = action = game.action_of(deal, moves[index])
        mask[unsigned(action)], indexes[unsigned(action)] = 1, index
    step.seats[env] = deal.turn


@template
def write_rewards(deal: DealState, rewards: NDArray[np.float32]) -> None:
    """Write each seat's reward for a finished deal, which is minus its cost."""
    seats, total = len(rewards), 0
    for seat in range(seats):
        total += game.penalty(deal, seat)
    for seat in range(seats):
        rewards[seat] = -cost(game.penalty(deal, seat), total, seats)


@template
def decode_actions(batch: Batch, actions: Ints, first: int, end: int) -> int:
    """Find each action's move. Return the first environment whose action is illegal, if any."""
    for env in range(first, end):
        legal, action = batch.actions[env], actions[env]
        index = batch.indexes[env][action] if 0 <= action < game.ACTIONS else 0
        if index >= batch.counts[env] or legal[index] != action:
            return env
        batch.chosen[env] = batch.moves[env][index]
    return ALL_LEGAL


@template
def advance(start: Buffer, batch: Batch, step: Step, resets: bool, first: int, end: int) -> None:
    """Make the chosen moves, or with `resets` begin every deal anew."""
    for env in range(first, end):
        deal = game.as_deal(batch.deals[env])
        if len(batch.histories) and not resets:
            history = as_trajectory(batch.histories[env])
            history.moves[history.length] = batch.chosen[env]
            history.movers[history.length] = deal.turn
            history.length += 1
        count = 0 if resets else game.play(deal, batch.chosen[env], batch.moves[env])
        step.done[env] = count == 0 and not resets
        if step.done[env]:
            write_rewards(deal, step.rewards[env])
        else:
            clear(step.rewards[env])
        batch.counts[env] = count if count else reset_env(as_trajectory(start), batch, env)
        write_step(batch, step, env)


@template
def choose_as_bot(
    batch: Batch,
    networks: Buffer,
    share_by_habit: float,
    rng: NDArray[np.int64],
    actions: Ints,
    scratch_buffer: Buffer,
    first: int,
    end: int,
) -> None:
    """Pick the policy's action, or in this share of the environments that of `casual`."""
    policy, scratch = as_networks(networks).policy, as_scratch(scratch_buffer)
    for env in range(first, end):
        deal, count = game.as_deal(batch.deals[env]), batch.counts[env]
        for index in range(count):
            scratch.moves[index] = batch.moves[env, index]
        best = levels_choice(policy, share_by_habit, deal, count, scratch, rng[env])
        actions[env] = batch.actions[env, best]


@template
def choose_at_random(
    batch: Batch, rng: NDArray[np.int64], actions: Ints, first: int, end: int
) -> None:
    """Pick legal actions with separate generators, so that later shuffles do not change."""
    for env in range(first, end):
        actions[env] = batch.actions[env, random_below(rng[env], batch.counts[env])]
