"""The compiled loops of `VectorEnv`. Each works on a range of environments."""

from typing import Any, NamedTuple

from kartentisch.games.kernels import DealState, cost, game
from kartentisch.games.trajectory import Trajectory, as_trajectory
from kartentisch.jit import Buffer, Ints, kernel, template
from kartentisch.jit.rng import random_below, shuffle

ALL_LEGAL = -1


class Batch(NamedTuple):
    """What the environments keep to themselves: arrays with a row for each."""

    deals: Any
    decks: Any
    leaders: Any
    rng: Any
    moves: Any  # the legal ones
    actions: Any  # the same, as actions
    counts: Any
    chosen: Any


class Step(NamedTuple):
    """Arrays with a row for each environment. The next step writes into the same ones."""

    observations: Any
    masks: Any
    seats: Any
    rewards: Any
    done: Any


@kernel
def clear(values: Ints) -> None:
    for index in range(len(values)):
        values[index] = 0


@template
def deal_anew(trajectory: Trajectory, batch: Batch, env: int) -> int:
    deal, deck, rng = game.as_deal(batch.deals[env]), batch.decks[env], batch.rng[env]
    shuffle(rng, deck, len(deck))
    batch.leaders[env] = random_below(rng, trajectory.seats)
    game.set_up(deal, trajectory)
    game.begin(deal, deck, batch.leaders[env])
    return game.list_moves(deal, batch.moves[env])


@template
def show(batch: Batch, step: Step, env: int) -> None:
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
def reward(deal: DealState, rewards: Any) -> None:
    seats, total = len(rewards), 0
    for seat in range(seats):
        total += game.penalty(deal, seat)
    for seat in range(seats):
        rewards[seat] = -cost(game.penalty(deal, seat), total, seats)


@template
def choose(batch: Batch, actions: Ints, first: int, end: int) -> int:
    """Find each action's move. Give the first environment whose action has none."""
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
    """Make the chosen moves, or else begin every deal anew."""
    for env in range(first, end):
        deal = game.as_deal(batch.deals[env])
        count = 0 if resets else game.play(deal, batch.chosen[env], batch.moves[env])
        step.done[env] = count == 0 and not resets
        if step.done[env]:
            reward(deal, step.rewards[env])
        else:
            clear(step.rewards[env])
        batch.counts[env] = count if count else deal_anew(as_trajectory(start), batch, env)
        show(batch, step, env)


@template
def choose_at_random(batch: Batch, rng: Any, actions: Ints, first: int, end: int) -> None:
    """With rng of their own, so that the cards do not depend on who asks for this."""
    for env in range(first, end):
        actions[env] = batch.actions[env, random_below(rng[env], batch.counts[env])]
