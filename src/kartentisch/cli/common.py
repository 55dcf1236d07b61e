"""What several commands share."""

import os
import secrets
import shlex
import subprocess
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.core.errors import BadInput, BadRecord
from kartentisch.core.folders import data_folder
from kartentisch.core.levels import DEFAULT_LEVEL, LEVELS
from kartentisch.core.text import quoted
from kartentisch.games import GAMES

if TYPE_CHECKING:
    from kartentisch.bots.loading import BotFault
    from kartentisch.match.match import Match

DEFAULT_SEATS = 4
BOT_HELP = f"{', '.join(LEVELS)}, a level with options, module:name, or exec=COMMAND."
GAME_HELP = " or ".join(GAMES)
GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="Repeat the same cards.")]
TimeLimitOption = Annotated[
    int | None,
    typer.Option(
        metavar="SECONDS", min=1, max=86_400, help="For each answer of exec=; 30 unless given."
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=N", help="A house rule, such as limit=500, chips=2 or deals=8."),
]
EffortOption = Annotated[
    int | None, typer.Option(metavar="N", help="Determinizations per move, for expert.")
]


def command_name() -> str:
    """Return what the user types to run this program."""
    return os.environ.get("KARTENTISCH_COMMAND", "kartentisch")


def command_line(arguments: list[str]) -> str:
    """Return what the user types to run this program with these arguments."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"{command_name()} {join(arguments)}"


def compile_notice() -> AbstractContextManager[None]:
    """Show the progress of any compiling in the block. Numba is imported only now."""
    from kartentisch.terminal.progress import compile_progress

    return compile_progress()


def compile_bots(game: str, specs: Iterable[str]) -> None:
    """Compile the game's rules and the built-in bots among `specs`, with a progress display."""
    from kartentisch.bots.levels import warm_up
    from kartentisch.bots.loading import level_of

    with compile_notice():
        for level in {level_of(spec) or DEFAULT_LEVEL for spec in specs}:
            warm_up(level, game)


def with_record(fault: "BotFault", path: Path | None = None) -> BadInput:
    """Return a bot's fault with the place of its record, which is saved unless it has a path."""
    from kartentisch.match import files

    if path is None:
        path = data_folder() / "arena" / f"{fault.record['game']}-{secrets.token_hex(4)}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write_file(path, fault.record)
    return BadInput(fault.code, f"{fault}. The record up to that move is in {path}")


def refuse_to_replace(path: Path, advice: str) -> None:
    """No command replaces a file that holds something. A device or a pipe is written to."""
    if path.is_file() and path.stat().st_size:
        raise BadInput("bad-value", f"{path} exists; {advice}")


def load_match(path: Path, seed: int | None = None) -> "Match":
    """Load a match from a file, and name the file in any error."""
    from kartentisch.match.match import Match

    try:
        return Match.load(path, seed)
    except BadRecord as error:
        raise BadRecord(error.code, f"{path}: {error}") from None


def house_rules(options: list[str] | None) -> dict[str, int]:
    """Return the house rules that the `--rule` options name."""
    rules = {}
    for option in options or ():
        name, _, value = option.partition("=")
        try:
            rules[name] = int(value)
        except ValueError:
            message = f"--rule takes NAME=NUMBER, such as limit=500, not {quoted(option)}"
            raise BadInput("bad-value", message) from None
    return rules
