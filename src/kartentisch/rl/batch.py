"""The compiled loops of `VectorEnv`. Each works on a range of environments."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import DealState, cost, game
from kartentisch.games.trajectory import Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, kernel, template
from kartentisch.jit.rng import random_below, shuffle

ALL_LEGAL = -1


class Batch(NamedTuple):
    """The environments' hidden state, in arrays with a row for each environment."""

    deals: Buffer
    decks: NDArray[np.int8]
    leaders: NDArray[np.int8]
    rng: NDArray[np.int64]
    moves: NDArray[np.int16]  # the legal moves' codes
    actions: NDArray[np.int16]  # the same moves as actions
    counts: NDArray[np.int16]  # how many moves are legal
    chosen: NDArray[np.int16]  # the move to make next


class Step(NamedTuple):
    """The result of a step, in arrays with a row for each environment. They are reused."""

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
    game.copy_match_context(deal, trajectory)
    game.deal_cards(deal, deck, batch.leaders[env])
    return game.list_moves(deal, batch.moves[env])


@template
def write_step(batch: Batch, step: Step, env: int) -> None:
    """Write one environment's observation, action mask and seat on turn."""
    deal, moves, actions = game.as_deal(batch.deals[env]), batch.moves[env], batch.actions[env]
    observation, mask = step.observations[env], step.masks[env]
    clear(observation)
    game.observe(deal, deal.turn, observation)
    clear(mask)
    for index in range(batch.counts[env]):
        actions[index] = game.action_of(deal, moves[index])
        mask[actions[index]] = 1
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
        legal, index = batch.actions[env], batch.counts[env] - 1
        while index >= 0 and legal[index] != actions[env]:
            index -= 1
        if index < 0:
            return env
        batch.chosen[env] = batch.moves[env, index]
    return ALL_LEGAL


@template
def advance(start: Buffer, batch: Batch, step: Step, resets: bool, first: int, end: int) -> None:
    """Make the chosen moves, or with `resets` begin every deal anew."""
    for env in range(first, end):
        deal = game.as_deal(batch.deals[env])
        count = 0 if resets else game.play(deal, batch.chosen[env], batch.moves[env])
        step.done[env] = count == 0 and not resets
        if step.done[env]:
            write_rewards(deal, step.rewards[env])
        else:
            clear(step.rewards[env])
        batch.counts[env] = count if count else reset_env(as_trajectory(start), batch, env)
        write_step(batch, step, env)


@template
def choose_at_random(
    batch: Batch, rng: NDArray[np.int64], actions: Ints, first: int, end: int
) -> None:
    """Pick legal actions with separate generators, so that later shuffles do not change."""
    for env in range(first, end):
        actions[env] = batch.actions[env, random_below(rng[env], batch.counts[env])]
