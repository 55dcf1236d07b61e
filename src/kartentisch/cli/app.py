"""The commands, as one Typer application. Each imports its machinery only when it runs."""

import io
import os
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from kartentisch.cli import (
    analyse,
    arena,
    engine,
    owner_link,
    play,
    replay,
    review,
    rules,
    serve,
    site,
    tables,
    tournament,
)
from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable

BAD_INPUT = 2
_ABOUT = "Krass Kariert and Kalter Schlag. Without a command: serve, and open the browser."


class _Commands(TyperGroup):
    """Plain `kartentisch` takes the options of `serve`, and their environment variables."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A bad value in one of those variables must not stop any other command."""
        ctx.resilient_parsing = bool(args) and args[0] in self.commands
        try:
            return super().parse_args(ctx, args)
        finally:
            ctx.resilient_parsing = False


app = typer.Typer(
    cls=_Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True, help=_ABOUT)(serve.serve)
app.command()(serve.serve)
app.command()(owner_link.owner_link)
app.command()(site.site)
app.command()(play.play)
app.command()(replay.replay)
app.command()(review.review)
app.command()(analyse.analyse)
app.command()(rules.rules)
app.command()(arena.arena)
app.command()(tournament.tournament)
app.command()(engine.engine)
app.add_typer(tables.app, name="tables")


def run() -> None:
    """Run a command. Bad input gets one line and status 2, never a traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="kartentisch")
    except BadInput as error:
        _fail(str(error))
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")


def _fail(message: str) -> None:
    print(f"kartentisch: {printable(message)}", file=sys.stderr)
    sys.exit(BAD_INPUT)
