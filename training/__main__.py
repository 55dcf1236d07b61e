"""Train a game's policy, critic and forecaster: python -m training GAME. Run it again to go on."""

import argparse
import json
from pathlib import Path

import torch
from rich.progress import track

from kartentisch.arena.workers import workers
from kartentisch.search.weights import shipped_path
from training.files import save_weights
from training.options import count, step_parser
from training.run import Run, Settings

RUNS = Path(__file__).parent / "runs"


def train(options: argparse.Namespace) -> None:
    """Train up to the last round or `--stop-after`, from the checkpoint if there is one."""
    torch.set_num_threads(1)  # The layers are too small to gain from more.
    start = None if options.from_nothing else options.start or shipped_path(options.game)
    folder = options.folder / options.game
    run = Run(Settings(options.game, options.seed, start, options.best_response), folder)
    if run.round >= options.rounds and (folder / "weights.npz").exists():
        # The later steps may have improved that file since.
        print(f"The run is finished, and its weights are in {folder / 'weights.npz'}")
        return
    last = min(options.rounds, options.stop_after or options.rounds)
    with workers(options.scheduler, 1) as parallel_map:
        for _ in track(range(run.round, last), options.game):
            metrics = run.play_round(options.rounds, options.warm_up, options.jobs, parallel_map)
            if run.round % options.check_every == 0 or run.round == last:
                run.checkpoint(metrics, options.check_deals)
                print(json.dumps(run.curve[-1]), flush=True)
    if run.round < options.rounds:
        return
    if run.best is None:
        raise SystemExit("No checkpoint beat the weights that the run started from.")
    save_weights(folder / "weights.npz", options.game, run.population())
    print(f"The weights are in {folder / 'weights.npz'}")


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    parser = step_parser(__doc__, rounds=3000, on_a_file=False)
    add = parser.add_argument
    add("--stop-after", type=count, metavar="ROUND", help="pause after this round")
    start = parser.add_mutually_exclusive_group().add_argument
    start("--start", type=Path, metavar="FILE", help="start from these weights, not the shipped")
    start("--from-nothing", action="store_true", help="start from random weights")
    add("--warm-up", type=int, default=0, metavar="ROUNDS", help="hold the policy still at first")
    add("--best-response", action="store_true", help="learn to exploit the starting weights")
    add("--folder", type=Path, default=RUNS, help="keep the run in FOLDER/GAME")
    add("--check-every", type=count, default=200, metavar="ROUNDS", help="between checkpoints")
    add("--check-deals", type=count, default=8000, help="duplicate deals that test a checkpoint")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    add("--jobs", type=count, default=1, help="split each round's deals into this many jobs")
    return parser


if __name__ == "__main__":
    # Denormal numbers are slow. This holds for the whole process, so `train` does not set it.
    torch.set_flush_denormal(True)
    train(parser().parse_args())
