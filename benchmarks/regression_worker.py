"""One side of `benchmarks.regression`. It answers each line of JSON by calling a function here."""

import inspect
import json
import random
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import kartentisch as kt
from kartentisch import rl

RULES = {"kalter-schlag": {}, "krass-kariert": {"chips": 1}}
EFFORT = 32


def location():
    return kt.__file__


def played(game, seats, level, matches, bot_seed=None):
    """Return every move of seeded matches in which the level has all seats."""
    seeds = range(matches) if bot_seed is None else [bot_seed] * matches
    return moves_of(game, seats, [kt.bot(level, seed, EFFORT) for seed in seeds])


def moves_of(game, seats, bots):
    """Let each bot play one seeded match, and return all their moves."""
    texts = []
    for seed, bot in enumerate(bots):
        match = kt.Match(game, seats, RULES[game], seed)
        while not match.is_over:
            move = bot.choose(match.view(match.turn))
            match.play(move)
            texts.append(str(move))
    return texts


def timed(workload, game):
    start = time.process_time()
    globals()[workload](game)
    return time.process_time() - start


def per_second(workload, game, *options):
    """Return how many decisions the workload makes in a processor second."""
    start = time.process_time()
    return globals()[workload](game, *options) / (time.process_time() - start)


def through_match(game, matches, choose):
    count = 0
    for seed in range(matches):
        match = kt.Match(game, 4, seed=seed)
        while not match.is_over:
            match.play(choose(match))
            count += 1
    return count


def moves(game):
    choice = random.Random(0).choice
    return through_match(game, 100, lambda match: choice(match.legal_moves()))


def moves_with_views(game):
    choice = random.Random(0).choice
    return through_match(game, 20, lambda match: choice(match.view(match.turn).legal_moves))


def strong_through_match(game):
    bot = kt.bot("strong")
    return through_match(game, 5, lambda match: bot.choose(match.view(match.turn)))


@cache
def batch(game, size=250, copy=False):
    """A release without the argument `copy` always reuses its arrays."""
    options = {"copy": copy} if "copy" in inspect.signature(rl.VectorEnv).parameters else {}
    return rl.VectorEnv(game, 4, size, seed=0, **options)


def strong_in_a_batch(game):
    env = batch(game)
    for _ in range(32):
        env.step(env.bot_actions("strong"))
    return 32 * env.num_envs


def vector_env(game, size=1000, copy=False):
    env, steps = batch(game, size, copy), 250_000 // size
    for _ in range(steps):
        step = env.step(env.random_actions())  # A learner holds each step until it has the next.
    return steps * len(step.seats)


@cache
def views(game):
    """Return the views of one match that `casual` plays."""
    match, found = kt.Match(game, 4, seed=0), []
    while not match.is_over:
        found.append(match.view(match.turn))
        match.play(kt.bot("casual").choose(found[-1]))
    return found


def strong(game):
    bot = kt.bot("strong")
    for view in 10 * views(game):
        bot.choose(view)


def expert(game):
    bot = kt.bot("expert", 0, 128)
    for view in views(game)[:24:3]:
        bot.choose(view)


@cache
def training_run(game):
    sys.path.insert(0, str(Path(kt.__file__).parents[2]))  # Each side trains with its own code.
    import torch

    from kartentisch.search.weights import shipped_path
    from training.run import Run, Settings

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    with tempfile.TemporaryDirectory() as folder:  # Only a checkpoint would be written there.
        return Run(Settings(game, 0, shipped_path(game), False), Path(folder))


def training_round(game):
    training_run(game).play_round(3000, 0, 1, map)


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)
