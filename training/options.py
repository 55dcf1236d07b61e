"""What the command lines of training's steps share."""

import argparse
from pathlib import Path

from kartentisch.games import game_name


def count(text: str) -> int:
    """Read a whole number of at least 1."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def step_parser(description: str | None, rounds: int, on_a_file: bool) -> argparse.ArgumentParser:
    """Return a parser with the game, `--rounds` and `--seed`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", type=game_name)
    if on_a_file:
        parser.add_argument("file", type=Path, help="the weights, which are changed in place")
    parser.add_argument("--rounds", type=count, default=rounds, help=f"{rounds} by default")
    parser.add_argument("--seed", type=int, default=0)
    return parser
