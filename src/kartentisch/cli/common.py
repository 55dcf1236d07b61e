"""What several commands share."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.core.errors import BadInput, BadRecord
from kartentisch.core.levels import DEFAULT_LEVEL, LEVELS, level_name
from kartentisch.core.text import quoted
from kartentisch.games import GAMES

if TYPE_CHECKING:
    from kartentisch.match.match import Match

DEFAULT_SEATS = 4
BOT_HELP = f"{', '.join(LEVELS)}, or module:name."
GAME_HELP = " or ".join(GAMES)
GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="Repeat the same cards.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=N", help="A house rule, such as limit=500, chips=2 or deals=8."),
]


def command_name() -> str:
    """Return what the user types to run this program."""
    return os.environ.get("KARTENTISCH_COMMAND", "kartentisch")


def compile_notice() -> AbstractContextManager[None]:
    """Show the progress of any compiling in the block. Numba is imported only now."""
    from kartentisch.terminal.progress import compile_progress

    return compile_progress()


def compile_bots(game: str, specs: Iterable[str]) -> None:
    """Compile the game's rules and the built-in bots among `specs`, with a progress display."""
    from kartentisch.bots.levels import warm_up
    from kartentisch.bots.loading import is_custom

    with compile_notice():
        for level in {DEFAULT_LEVEL if is_custom(spec) else level_name(spec) for spec in specs}:
            warm_up(level, game)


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
