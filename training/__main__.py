"""Train a game's network from nothing: python -m training GAME. Run it again to go on."""

import argparse
import json
import time
from functools import partial
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from kartentisch.arena import sets, summary
from kartentisch.arena.workers import workers
from kartentisch.bots import bot
from kartentisch.bots.levels import network_move
from kartentisch.games import game_name, load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.search.network import Weights, network_of
from training import selfplay
from training.curve import draw_curve
from training.learning import Learner

ROOT = Path(__file__).parents[1]
ROUNDS = {"kalter-schlag": 2400, "krass-kariert": 1400}
DEALS_A_ROUND = 1200
CHECKS = 14
TUNING_SEED = 1  # published figures use other seeds


class Candidate:
    """`strong`, with these weights."""

    def __init__(self, weights: Weights) -> None:
        self.choose = partial(network_move, network_of(weights))


def among_casual(game: str, weights: Weights, deals: int) -> summary.Estimate:
    candidate = Candidate(weights)
    contest = sets.Contest(game, 4, lambda _: candidate, partial(bot, "casual"), TUNING_SEED)
    return summary.ratio(sets.play_sets(contest, range(deals)), 4)


def save(path: Path, write) -> None:
    """So that a kill leaves the last file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        write(file)
    unfinished.replace(path)


def train(options: argparse.Namespace) -> None:
    torch.set_num_threads(1)  # the layers are too small to gain from more
    game = load_game(options.game)
    rounds, folder = options.rounds or ROUNDS[game.name], options.folder / game.name
    learner, curve = Learner(load_kernels(game.name), options.seed), []
    if (folder / "checkpoint.pt").exists():
        kept = torch.load(folder / "checkpoint.pt", weights_only=True)
        curve = kept["curve"]
        for name, part in learner.parts.items():
            part.load_state_dict(kept[name])
    done, seconds = (curve[-1]["round"], curve[-1]["seconds"]) if curve else (0, 0)
    began = time.perf_counter() - seconds
    tables = [players for players in game.seats for _ in range(options.jobs)]
    with workers(options.scheduler, 1) as run, Progress() as progress:
        bar = progress.add_task(game.title, total=rounds, completed=done)
        for number in range(done + 1, min(rounds, options.stop_after or rounds) + 1):
            seeds = (
                np.random.default_rng([options.seed, number])
                .integers(2**62, size=len(tables))
                .tolist()
            )
            weights, deals = learner.policy.weights(), DEALS_A_ROUND // len(tables)
            jobs = [
                selfplay.Job(game.name, players, deals, seed, weights)
                for players, seed in zip(tables, seeds, strict=True)
            ]
            figures = learner.learn(list(run(selfplay.play, jobs)), number / rounds, seeds[0])
            progress.advance(bar)
            if number % max(5, rounds // CHECKS) == 0 or number in (rounds, options.stop_after):
                strength = among_casual(game.name, learner.policy.weights(), options.check_deals)
                seconds = time.perf_counter() - began
                curve.append({"round": number, "seconds": seconds, **strength._asdict(), **figures})
                progress.console.print(json.dumps(curve[-1]), soft_wrap=True)
                keep(learner, curve, folder)
    if curve[-1]["round"] >= rounds:
        target = options.out or ROOT / f"src/kartentisch/search/weights/{game.name}.npz"
        weights = learner.policy.weights() | (
            learner.critic.weights() if load_kernels(game.name).HORIZON else {}
        )
        small = {name: coarse(values) for name, values in weights.items()}
        save(target, partial(np.savez_compressed, **small))
        print(f"The weights are in {target}")


def coarse(values: np.ndarray) -> np.ndarray:
    """In steps of 1/2048, which changes no decision that matters, and compresses well."""
    return (np.round(values * 2048) / 2048).astype(np.float16)


def keep(learner: Learner, curve: list[dict], folder: Path) -> None:
    states = {name: part.state_dict() for name, part in learner.parts.items()}
    save(folder / "checkpoint.pt", partial(torch.save, states | {"curve": curve}))
    draw_curve(curve, folder / "curve.png")


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    add = parser.add_argument
    add("game", type=game_name)
    add(
        "--rounds", type=int, help=f"of {DEALS_A_ROUND} deals each; else as for the shipped weights"
    )
    add("--stop-after", type=int, metavar="ROUND", help="pause there")
    add("--seed", type=int, default=0)
    add("--folder", type=Path, default=ROOT / "training/runs", help="for checkpoint and curve")
    add("--out", type=Path, help="for the final weights; else they replace the shipped ones")
    add("--check-deals", type=int, default=500, help="against casual, for each point of the curve")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--jobs", type=int, default=1, help="how many to split each table size's deals into")
    return parser


if __name__ == "__main__":
    torch.set_flush_denormal(True)  # they are slow; not in `train`, since it holds for the process
    train(parser().parse_args())
