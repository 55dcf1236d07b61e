"""The players' names, checked in one place for programs, files and requests."""

import itertools
import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from numbers import Integral

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game
from kartentisch.core.text import listed, plain, printable, quoted

MAX_NAME_LENGTH = 40

# Unicode's default ignorable code points outside the category Cf, and the blank Braille cell.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)


def player_name(typed: object) -> str:
    """Return a name that is safe to show, without control characters and stray spaces."""
    if not isinstance(typed, str):
        raise BadInput("bad-name", f"a name must be text, not {quoted(typed)}")
    name = " ".join(printable(" ".join(unicodedata.normalize("NFC", typed).split())).split())
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
        raise BadInput("bad-name", "a name cannot be empty")
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput("bad-name", f"a name has at most {MAX_NAME_LENGTH} characters")
    return name


def distinct_name(name: str, taken: Collection[str]) -> str:
    """Return the name, prefixed with a number if a name that looks the same is taken.

    The number goes in front, since narrow screens cut off the ends of names.
    """
    appearances = {appearance(other) for other in taken}
    numbered = (f"{number}. {name[: MAX_NAME_LENGTH - 4]}".strip() for number in itertools.count(2))
    return next(
        each for each in itertools.chain([name], numbered) if appearance(each) not in appearances
    )


def appearance(name: str) -> str:
    """Reduce a name to what a reader sees. It is empty if no character leaves a mark."""
    visible = (letter for letter in plain(name) if unicodedata.category(letter) != "Cf")
    return " ".join(_BLANKS.sub("", "".join(visible)).split())


@cache
def default_names(seats: int) -> tuple[str, ...]:
    """Return `Player 1` and so on."""
    return tuple([f"Player {seat + 1}" for seat in range(seats)])


def player_names(game: Game, players: object) -> tuple[str, ...]:
    """Return the names for a count or a list. A game with only one table size needs neither."""
    names = players if isinstance(players, Sequence) and not isinstance(players, str) else None
    count = players if names is None else len(names)
    if count is None and len(game.seats) == 1:
        count = game.seats[0]
    if not isinstance(count, Integral) or int(count) not in game.seats:
        but = "say how many" if count is None else f"not {quoted(count)}"
        allowed = listed(game.seats, "or")
        raise BadInput("bad-players", f"{game.title} is for {allowed} players, {but}")
    if names is None:
        return default_names(int(count))
    return tuple([player_name(name) for name in names])
