"""Loading the bots that are named on the command line: programs, levels, and users' own code."""

import os
import re
import secrets
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from kartentisch.bots import MAX_EFFORT, bot
from kartentisch.bots.external import ExternalBot, ProgramFault, split_command
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import level_name
from kartentisch.core.text import printable, quoted
from kartentisch.core.values import Bot, Json

BotMaker = Callable[[int | None], Bot]
DEFAULT_TIME_LIMIT = 30
MAX_PROGRAMS_KEPT = 8
_LIBRARY_FOLDERS = (
    "<",
    str(Path(__file__).parents[1]),
    *map(sysconfig.get_path, ("stdlib", "purelib")),
)


class BotFault(BadInput):
    """A bot has raised an error or broken a rule. `record` ends just before that move."""

    def __init__(self, message: str, record: Json) -> None:
        super().__init__("bad-bot", message)
        self.record = record


def command_of(spec: str) -> tuple[str, ...] | None:
    """Return the words of the command in `exec=COMMAND`, or None for any other bot."""
    return split_command(spec.removeprefix("exec=")) if spec.startswith("exec=") else None


def level_of(spec: str) -> str | None:
    """Return the level in `LEVEL,OPTIONS`, or None for `exec=COMMAND` and `module:name`."""
    head = spec.partition(",")[0]
    return None if spec.startswith("exec=") or ":" in head else level_name(head)


def bot_maker(spec: str, effort: int | None = None, time_limit: float | None = None) -> BotMaker:
    """Return a function from a seed to a bot. The function can be sent to another process.

    This runs, opens and imports what it is told to, so `spec` must never come from a record or a
    request. `effort` is for a level that names none, and `time_limit` for a program's answers.
    """
    if command := command_of(spec):
        return partial(_program, command, time_limit or DEFAULT_TIME_LIMIT, secrets.token_hex(8))
    if level := level_of(spec):
        make = partial(bot, level, **{"effort": effort} | _level_options(spec))
        make(0)  # A bad option must fail here, and not in a worker.
        return make
    _import_maker(spec)
    return partial(_make_imported, spec)


def _level_options(spec: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    # A comma that no NAME= follows is part of a file's name.
    for option in re.split(r",(?=\s*\w+=)", spec.partition(",")[2]) if "," in spec else ():
        name, _, value = option.strip().partition("=")
        if name not in ("effort", "weights") or name in options or not value:
            allowed = "effort=N and weights=FILE, once each"
            raise BadInput("bad-bot", f"a level takes {allowed}, not {quoted(option)}")
        if name == "effort":
            options[name] = whole_number(value, name, range(1, MAX_EFFORT + 1))
        else:
            options[name] = Path(value).absolute()
    return options


def _program(command: tuple[str, ...], time_limit: float, maker_id: str, _seed: int | None) -> Bot:
    return _shared_program(command, time_limit, maker_id)


@lru_cache(MAX_PROGRAMS_KEPT)
def _shared_program(command: tuple[str, ...], time_limit: float, _maker_id: str) -> ExternalBot:
    """A maker's bots share one program in each process.

    Two makers do not, since a Dask worker outlives a run, and the program may have been changed.
    """
    return ExternalBot(command, time_limit)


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


def _make_imported(spec: str, seed: int | None) -> Bot:
    return checked_bot(spec, _import_maker(spec), seed)


def checked_bot(spec: str, make: BotMaker, seed: int | None) -> Bot:
    """Call a user's function for a bot, and name the bot as `spec` if that fails."""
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
    if isinstance(error, ProgramFault):
        return printable(str(error))
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in frames
        if not frame.filename.startswith(_LIBRARY_FOLDERS)
    ]
    said = f"{type(error).__name__}: {' '.join(str(error).split())}"
    return printable(said[:500] + "".join(places[-1:]))
