"""The command `kartentisch engine`."""

from typing import Annotated

import typer

from kartentisch.cli import common


def engine(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=common.BOT_HELP, show_default=False)],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same moves.")] = None,
) -> None:
    """Run a bot as a program that reads views and prints moves, as exec= expects."""
    from kartentisch.bots.protocol import run_as_program

    run_as_program(bot, seed)
