"""Bots named on the command line, which may be somebody's own code."""

import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module

from kartentisch.bots import bot
from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable, quoted
from kartentisch.core.values import Bot

BotMaker = Callable[[int | None], Bot]


def is_outside(spec: str) -> bool:
    """Whether this is `module:name` rather than a level."""
    return ":" in spec


def bot_maker(spec: str, effort: int | None = None) -> BotMaker:
    """A function from a seed to a bot, which can be sent to another process.

    This imports what it is told to, so `spec` must never come from a record or a request.
    """
    if not is_outside(spec):
        return partial(bot, bot(spec, effort=effort).level, effort=effort)
    _loaded(spec)
    return partial(_made, spec)


def _loaded(spec: str) -> BotMaker:
    module, _, name = spec.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        make: BotMaker = getattr(import_module(module), name)
    except Exception as error:
        raise BadInput("bad-bot", f"cannot load the bot {quoted(spec)}: {fault(error)}") from error
    return make


def _made(spec: str, seed: int | None) -> Bot:
    make = _loaded(spec)
    try:
        made = make(seed)
    except Exception as error:
        raise BadInput("bad-bot", f"cannot make the bot {quoted(spec)}: {fault(error)}") from error
    if not callable(getattr(made, "choose", None)):
        raise BadInput("bad-bot", f"{quoted(spec)} gave no bot: its result has no choose(view)")
    return made


def fault(error: BaseException) -> str:
    """An exception of somebody's code, on one line."""
    return printable(f"{type(error).__name__}: {' '.join(str(error).split())}")[:500]
