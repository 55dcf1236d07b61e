"""The games' WebAssembly. Each game is compiled by a process of its own, which runs this file."""

import inspect
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from kartentisch.bots import levels
from kartentisch.games import GAMES
from kartentisch.jit.native.cache import source_digest
from kartentisch.jit.wasm.build import ENVIRONMENT, build_library
from kartentisch.site.build.sources import Files
from kartentisch.site.build.tools import cached, python, run


def libraries() -> Files:
    """Return each game's library and its index, at the place where a browser looks for them."""
    # The bots' warming up decides which entry points there are.
    folder = cached("kernels", source_digest(inspect.getsource(levels)), _compile_all)
    return {f"kartentisch/jit/wasm/{path.name}": path.read_bytes() for path in folder.iterdir()}


def _compile_all(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as empty, ThreadPoolExecutor() as threads:

        def compile_game(game: str) -> None:
            command = python(__name__, game, folder / f"{game}.so")
            run(f"compile {game}", command, **ENVIRONMENT, KARTENTISCH_CACHE=str(Path(empty, game)))

        list(threads.map(compile_game, GAMES))


def _call_every_entry_point(game: str) -> None:
    for level in levels.BOTS:
        levels.warm_up(level, game)


if __name__ == "__main__":
    build_library(partial(_call_every_entry_point, sys.argv[1]), Path(sys.argv[2]))
