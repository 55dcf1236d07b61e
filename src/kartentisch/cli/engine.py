"""The command `kartentisch engine`."""

import sys
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated

import typer

from kartentisch.cli import common


def engine(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=common.BOT_HELP, show_default=False)],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same moves.")] = None,
) -> None:
    """Run a bot as a program that reads views and prints moves, as exec= expects."""
    import secrets

    from kartentisch.bots.loading import bot_maker
    from kartentisch.bots.protocol import answer_requests

    answers = sys.stdout.buffer
    with redirect_stdout(sys.stderr):  # A bot that prints must not spoil the answers.
        make = partial(bot_maker(bot), secrets.randbits(31) if seed is None else seed)
        answer_requests(make, sys.stdin.buffer, answers)
