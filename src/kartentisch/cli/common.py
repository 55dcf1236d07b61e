"""What several commands share."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.core.errors import BadInput, BadRecord
from kartentisch.core.levels import LEVELS
from kartentisch.core.text import quoted
from kartentisch.games import GAMES

if TYPE_CHECKING:
    from kartentisch.match.match import Match

USUAL_SEATS = 4
BOT_HELP = f"{', '.join(LEVELS)}, or module:name."
GAME_HELP = " or ".join(GAMES)
GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A match's record.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="Repeat the same cards.")]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=N", help="A house rule, such as limit=500 or chips=2."),
]


def command_name() -> str:
    """What the user types to run this program."""
    return os.environ.get("KARTENTISCH_COMMAND", "kartentisch")


def compile_notice() -> AbstractContextManager[None]:
    """Explain the wait, if there is one in this block."""
    from kartentisch.core.kernel import on_first_compile

    message = "Compiling for this computer. It takes a moment, and only this once ..."
    return on_first_compile(lambda: print(message, file=sys.stderr, flush=True))


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """A function that advances it. It shows on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        yield partial(bar.advance, bar.add_task("", total=total))


def load_match(path: Path, seed: int | None = None) -> "Match":
    """The match in a file, with the file's name in any complaint."""
    from kartentisch.match.match import Match

    try:
        return Match.load(path, seed)
    except BadRecord as error:
        raise BadRecord(error.code, f"{path}: {error}") from None


def house_rules(options: list[str] | None) -> dict[str, int]:
    """The values of `--rule`."""
    rules = {}
    for option in options or ():
        name, _, value = option.partition("=")
        try:
            rules[name] = int(value)
        except ValueError:
            message = f"--rule takes NAME=NUMBER, such as limit=500, not {quoted(option)}"
            raise BadInput("bad-value", message) from None
    return rules
