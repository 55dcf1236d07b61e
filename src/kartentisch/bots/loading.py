"""Loading the bots that are named on the command line: levels, and users' own code."""

import os
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from kartentisch.bots import bot
from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable, quoted
from kartentisch.core.values import Bot

BotMaker = Callable[[int | None], Bot]
_LIBRARY_FOLDERS = (
    "<",
    str(Path(__file__).parents[1]),
    *map(sysconfig.get_path, ("stdlib", "purelib")),
)


def is_custom(spec: str) -> bool:
    """Return whether this names a user's own bot, as `module:name`, and not a level."""
    return ":" in spec


def bot_maker(spec: str, effort: int | None = None) -> BotMaker:
    """Return a function from a seed to a bot. The function can be sent to another process.

    This imports what it is told to, so `spec` must never come from a record or a request.
    """
    if not is_custom(spec):
        return partial(bot, bot(spec, effort=effort).level, effort=effort)
    _import_maker(spec)
    return partial(_make_bot, spec)


def _import_maker(spec: str) -> BotMaker:
    module, _, name = spec.partition(":")
    if module.endswith(".py") or Path(module).name != module:
        advice = "name the module as for an import, such as bots.mine:Mine for bots/mine.py"
        raise BadInput("bad-bot", f"cannot load the bot {quoted(spec)}: {advice}")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        make: BotMaker = getattr(import_module(module), name)
    except Exception as error:
        raise BadInput("bad-bot", f"cannot load the bot {quoted(spec)}: {fault(error)}") from error
    return make


def _make_bot(spec: str, seed: int | None) -> Bot:
    make = _import_maker(spec)
    try:
        made = make(seed)
    except Exception as error:
        message = f"{quoted(spec)} must take a seed and give a bot: {fault(error)}"
        raise BadInput("bad-bot", message) from error
    if not callable(getattr(made, "choose", None)):
        raise BadInput("bad-bot", f"{quoted(spec)} gave no bot: its result has no choose(view)")
    return made


def fault(error: BaseException) -> str:
    """Describe an exception on one line, with the last place that it passed in the user's code."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in frames
        if not frame.filename.startswith(_LIBRARY_FOLDERS)
    ]
    said = f"{type(error).__name__}: {' '.join(str(error).split())}"
    return printable(said[:500] + "".join(places[-1:]))
