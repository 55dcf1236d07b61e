"""The files that training reads and writes."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from kartentisch.core.errors import BadInput
from kartentisch.search.weights import Weights, read_weights, write_weights


def save(path: Path, write: Callable[[BinaryIO], None]) -> None:
    """Write a file in one step, so that a kill leaves the last version whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        write(file)
    unfinished.replace(path)


def save_weights(path: Path, game: str, weights: Weights) -> None:
    """Write a file that `kt.bot(..., weights=path)` can use."""
    save(path, lambda file: write_weights(file, game, weights))


def load_weights(path: Path, game: str) -> Weights:
    """Read the game's weights, or exit with the reason why they do not fit."""
    try:
        found, weights = read_weights(path)
    except BadInput as error:
        raise SystemExit(str(error)) from None
    if found != game:
        raise SystemExit(f"The weights in {path} are for {found}.")
    return weights
