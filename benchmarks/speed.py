"""The library's speed, side by side in one run: python -m benchmarks.speed [CHART]

The first rows play at random beside OpenSpiel's nearest games, and the next beside the first
release. The sides take turns on one core, several times over. Only players' decisions count.
With `--arrays` in place of CHART, it only compares `VectorEnv`'s fresh and reused arrays.
"""

import random
import statistics
import sys
import time
from functools import cache, partial
from itertools import product

import numpy as np
import pyspiel
from matplotlib.figure import Figure
from open_spiel.python.observation import make_observation

import kartentisch as kt
from benchmarks.baseline import ROOT, source_of
from benchmarks.measure import interval
from benchmarks.regression import worker
from kartentisch import rl
from kartentisch.games.kernels import game
from kartentisch.jit import copy_buffer, specialize, template
from kartentisch.jit.rng import random_below
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import as_scratch

PEERS = {"kalter-schlag": ["hearts(pass_cards=false)", "skat"], "krass-kariert": ["dou_dizhu"]}
RELEASE, SECOND_RELEASE = "1fb833e", "67f09c4"
REPEATS, SECONDS = 15, 0.15
ENVS, ROLLOUTS = 1000, 200
choice = random.Random(0).choice


def our_loop(name):
    match, count = kt.Match(name, 4), 0
    while not match.is_over:
        match.play(choice(match.legal_moves()))
        count += 1
    return count


def dealt(name):
    """Return a dealt state. Chance is uniform in these games, so this is the quickest way."""
    state = peer(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(choice(state.legal_actions()))
    return state


def their_loop(name):
    state, count = dealt(name), 0
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))
        count += 1
    return count


def our_observations(name):
    env = vector_env(name)
    for _ in range(20):
        env.step(env.random_actions())
    return 20 * ENVS


def their_observations(name):
    state, count = dealt(name), 0
    observer = observation(name)
    while not state.is_terminal():
        observer.set_from(state, state.current_player())
        state.apply_action(choice(state.legal_actions()))
        count += 1
    return count


@template
def _playouts(start, deals, scratch, rng, playouts):
    deal, moves, decisions = game.as_deal(deals), as_scratch(scratch).moves, 0
    for _ in range(playouts):
        copy_buffer(deals, start)
        count = game.list_moves(deal, moves)
        while count:
            count = game.play(deal, moves[random_below(rng, count)], moves)
            decisions += 1
    return decisions


def our_playouts(name):
    position = choice(our_positions(name))
    run = specialize(_playouts, position.kernels)
    return run(position.deal, position.deal.copy(), position.scratch, position.rng, ROLLOUTS)


def their_playouts(name):
    """Two simulations evaluate the root and one child."""
    positions, bot, length = their_rollouts(name)
    bot.step(choice(positions))
    return ROLLOUTS * (2 * length - 1)


peer = cache(pyspiel.load_game)
vector_env = cache(lambda name: rl.VectorEnv(name, 4, ENVS, seed=0, copy=False))


@cache
def observation(name):
    """Return OpenSpiel's fastest observer, which writes into one NumPy array."""
    recall = not peer(name).get_type().provides_observation_tensor  # Hearts has no other kind.
    return make_observation(peer(name), pyspiel.IIGObservationType(perfect_recall=recall))


@cache
def our_positions(name):
    matches = [kt.Match(name, 4, seed=seed) for seed in range(100)]
    return [Determinization(match.view(match.turn), seed) for seed, match in enumerate(matches)]


@cache
def their_rollouts(name):
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 0)
    bot = pyspiel.MCTSBot(peer(name), evaluator, 2, 2, 1000, False, 0, False)
    length = statistics.fmean(their_loop(name) for _ in range(2000))
    return [dealt(name) for _ in range(100)], bot, length


def rate(work, clock=time.thread_time):
    """Return how many millions of decisions the work makes in a second."""
    count, start = 0, clock()
    while (seconds := clock() - start) < SECONDS:
        count += work()
    return count / seconds / 1e6


ROWS = {
    "Python loop": (our_loop, their_loop),
    "a batch, and a loop,\nwith observations": (our_observations, their_observations),
    "compiled playouts": (our_playouts, their_playouts),
}


# Each row names this checkout's workload in `regression_worker`, and then the release's.
RELEASE_ROWS = {
    "a loop with the mover's view": ("moves_with_views", "moves_with_views"),
    "strong through Match": ("strong_through_match", "strong_through_match"),
    "strong in a batch, against a loop through Match": (
        "strong_in_a_batch",
        "strong_through_match",
    ),
}


def beside_the_release():
    with worker(ROOT / "src") as new, worker(source_of(RELEASE)) as old:
        for name in PEERS:
            for row, (ours, theirs) in RELEASE_ROWS.items():
                own, other = np.array(
                    [
                        [new("per_second", ours, name), old("per_second", theirs, name)]
                        for _ in range(1 + REPEATS)
                    ][1:]  # The first round only warms up.
                ).T
                rates = f"{np.median(own) / 1e3:.1f} and {np.median(other) / 1e3:.1f} thousand"
                print(f"{name}, {row}: {rates}: {interval(own / other, 1)} times", flush=True)


def fresh_and_reused_arrays():
    """The second release always reused its arrays."""
    with worker(ROOT / "src") as new, worker(source_of(SECOND_RELEASE)) as old:
        sides = (new, True), (new, False), (old, False)
        for name, size in product(PEERS, (ENVS, 10 * ENVS)):
            fresh, reused, before = np.array(
                [
                    [side("per_second", "vector_env", name, size, copy) for side, copy in sides]
                    for _ in range(1 + 2 * REPEATS)
                ][1:]
            ).T
            for row, own, other in (
                ("fresh arrays and copy=False", fresh, reused),
                (f"copy=False and {SECOND_RELEASE}", reused, before),
            ):
                rates = f"{np.median(own) / 1e6:.1f} and {np.median(other) / 1e6:.1f} million"
                print(f"{name}, {size} deals, {row}: {rates}: {interval(own / other)} times")


def sampling(name):
    """Each sample is of another view than the last, from every position of a match."""
    match, bot, matches = kt.Match(name, 4, seed=0), kt.bot("strong"), []
    while not match.is_over:
        matches.append(match.copy())
        match.play(bot.choose(match.view(match.turn)))
    views = [match.view(match.turn) for match in matches]
    sides = (
        lambda: len([kt.sample(view, seed).turn for seed, view in enumerate(views)]),
        lambda: len([match.copy().turn for match in matches]),
    )
    samples, copies = np.array([[*map(rate, sides)] for _ in range(1 + REPEATS)][1:]).T
    times = f"{1 / np.median(samples):.1f} and {1 / np.median(copies):.1f} microseconds"
    print(f"{name}, sample and copy: {times}: {interval(copies / samples, 1)} times the cost")


def beside_openspiel(chart):
    figure = Figure(figsize=(8, 2.8), layout="constrained")
    for axes, (name, peers) in zip(figure.subplots(1, 2, sharey=True), PEERS.items(), strict=True):
        medians = []
        for row, (ours, theirs) in ROWS.items():
            sides = [partial(ours, name), *(partial(theirs, each) for each in peers)]
            for side in sides:
                side()
            own, *others = np.array([[*map(rate, sides)] for _ in range(REPEATS)]).T
            other, faster = max(
                zip(others, peers, strict=True), key=lambda each: np.median(each[0])
            )
            medians.append((np.median(own), np.median(other)))
            rates = f"{medians[-1][0]:.2f} and {medians[-1][1]:.2f} million ({faster})"
            print(
                f"{name}, {' '.join(row.split())}: {rates}: {interval(own / other, 1)} times",
                flush=True,
            )
        sides = ((-0.2, "Kartentisch", "#1c5a45"), (0.2, "OpenSpiel's nearest game", "#c9c0aa"))
        for (shift, label, colour), values in zip(sides, zip(*medians, strict=True), strict=True):
            bars = axes.barh(np.arange(len(ROWS)) + shift, values, 0.38, label=label, color=colour)
            axes.bar_label(bars, fmt="%.2g" if max(values) < 10 else "%.1f", padding=2)
        axes.set(title=name.replace("-", " ").title(), xlabel="million decisions a second")
        axes.set(yticks=range(len(ROWS)), yticklabels=list(ROWS), ylim=(2.6, -0.6))
        axes.margins(x=0.15)
    axes.legend()
    if chart:
        figure.savefig(chart, dpi=110)


def main(chart=None):
    beside_openspiel(chart)
    beside_the_release()
    fresh_and_reused_arrays()
    for name in PEERS:
        sampling(name)


if __name__ == "__main__":
    fresh_and_reused_arrays() if sys.argv[1:] == ["--arrays"] else main(*sys.argv[1:])
