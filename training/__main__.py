"""Train a game's network from nothing: python -m training GAME. Run it again to go on."""

import argparse
import hashlib
import json
import time
from collections.abc import Callable
from functools import partial
from importlib import resources
from pathlib import Path
from typing import BinaryIO

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress

from kartentisch.arena import sets, summary
from kartentisch.arena.workers import workers
from kartentisch.bots import bot
from kartentisch.bots.levels import network_move
from kartentisch.core.values import Move, View
from kartentisch.games import GAMES, game_name, load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.search.network import Weights, network_of
from training import selfplay
from training.curve import Curve, draw_curve
from training.learning import Learner

ROOT = Path(__file__).parents[1]
ROUNDS = {"kalter-schlag": 2400, "krass-kariert": 1400}
DEALS_PER_ROUND = 1200
CHECKPOINTS = 14  # These are evenly spaced, and the last round always makes one too.
EVALUATION_SEED = 1  # Published figures use other seeds.


class Candidate:
    """A bot that plays as `strong` does, with the given weights."""

    def __init__(self, weights: Weights) -> None:
        self._network = network_of(weights)

    def choose(self, view: View) -> Move:
        """Return the move that the weights score highest."""
        return network_move(self._network, view)


def evaluate_vs_casual(game: str, weights: Weights, deals: int) -> summary.Estimate:
    """Return the arena's penalty ratio for these weights, against three `casual` opponents."""
    candidate = Candidate(weights)
    contest = sets.Contest(game, 4, lambda _: candidate, partial(bot, "casual"), EVALUATION_SEED)
    return summary.ratio(sets.play_sets(contest, range(deals)), 4)


def save(path: Path, write: Callable[[BinaryIO], None]) -> None:
    """Write a file in one step, so that a kill leaves the last version whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        write(file)
    unfinished.replace(path)


def run_fingerprint(game: str, seed: int) -> dict[str, int | str]:
    """Return what a checkpoint must share with a run in order to be resumed by it."""
    source = resources.files(f"{GAMES[game].package}.ai") / "features.py"
    return {"seed": seed, "features": hashlib.sha256(source.read_bytes()).hexdigest()}


def train(options: argparse.Namespace) -> None:
    """Train up to the last round or `--stop-after`, from the checkpoint if there is one."""
    torch.set_num_threads(1)  # The layers are too small to gain from more.
    game = load_game(options.game)
    rounds, folder = options.rounds or ROUNDS[game.name], options.folder / game.name
    kernels = load_kernels(game.name)
    learner = Learner(kernels, options.seed)
    curve: Curve = []
    origin = run_fingerprint(game.name, options.seed)
    if (folder / "checkpoint.pt").exists():
        checkpoint = torch.load(folder / "checkpoint.pt", weights_only=True)
        if checkpoint.get("origin") != origin:
            raise SystemExit(
                f"The checkpoint in {folder} was made with another seed or other features. "
                "Delete it, or name another --folder."
            )
        curve = checkpoint["curve"]
        for name, part in learner.parts.items():
            part.load_state_dict(checkpoint[name])
    done, seconds = (int(curve[-1]["round"]), curve[-1]["seconds"]) if curve else (0, 0)
    began = time.perf_counter() - seconds
    player_counts = [players for players in game.seats for _ in range(options.jobs)]
    with workers(options.scheduler, 1) as run, Progress() as progress:
        bar = progress.add_task(game.title, total=rounds, completed=done)
        for number in range(done + 1, min(rounds, options.stop_after or rounds) + 1):
            seeds = (
                np.random.default_rng([options.seed, number])
                .integers(2**62, size=len(player_counts))
                .tolist()
            )
            weights, deals = learner.policy.weights(), DEALS_PER_ROUND // len(player_counts)
            jobs = [
                selfplay.Job(game.name, players, deals, seed, weights)
                for players, seed in zip(player_counts, seeds, strict=True)
            ]
            metrics = learner.learn(list(run(selfplay.play, jobs)), number / rounds, seeds[0])
            progress.advance(bar)
            if number % max(5, rounds // CHECKPOINTS) == 0 or number in (
                rounds,
                options.stop_after,
            ):
                strength = evaluate_vs_casual(
                    game.name, learner.policy.weights(), options.check_deals
                )
                seconds = time.perf_counter() - began
                curve.append({"round": number, "seconds": seconds, **strength._asdict(), **metrics})
                progress.console.print(json.dumps(curve[-1]), soft_wrap=True)
                save_checkpoint(learner, curve, origin, folder)
    if curve[-1]["round"] >= rounds:
        target = options.out or ROOT / f"src/kartentisch/search/weights/{game.name}.npz"
        weights = {
            **learner.policy.weights(),
            **(learner.critic.weights() if kernels.HORIZON else {}),
        }
        small = {name: quantized(values) for name, values in weights.items()}
        save(target, partial(np.savez_compressed, **small))  # type: ignore[arg-type]
        print(f"The weights are in {target}")


def quantized(values: NDArray[np.floating]) -> NDArray[np.float16]:
    """Round to steps of 1/2048, which changes no decision that matters and compresses well."""
    return (np.round(values * 2048) / 2048).astype(np.float16)


def save_checkpoint(
    learner: Learner, curve: Curve, origin: dict[str, int | str], folder: Path
) -> None:
    """Save the checkpoint and draw the learning curve."""
    states = {name: part.state_dict() for name, part in learner.parts.items()}
    save(folder / "checkpoint.pt", partial(torch.save, states | {"curve": curve, "origin": origin}))
    draw_curve(curve, folder / "curve.png")


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    add = parser.add_argument
    add("game", type=game_name)
    add(
        "--rounds",
        type=int,
        help=f"number of PPO iterations, of {DEALS_PER_ROUND} deals each (default: as shipped)",
    )
    add("--stop-after", type=int, metavar="ROUND", help="pause after this round")
    add("--seed", type=int, default=0)
    add(
        "--folder",
        type=Path,
        default=ROOT / "training/runs",
        help="keep the checkpoint and the curve in FOLDER/GAME",
    )
    add("--out", type=Path, help="write the final weights here (default: over the shipped ones)")
    add(
        "--check-deals",
        type=int,
        default=500,
        help="arena sets against casual for each point of the curve",
    )
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add(
        "--jobs",
        type=int,
        default=1,
        help="number of jobs into which each table size's deals are split",
    )
    return parser


if __name__ == "__main__":
    # Denormal numbers are slow. This holds for the whole process, so `train` does not set it.
    torch.set_flush_denormal(True)
    train(parser().parse_args())
