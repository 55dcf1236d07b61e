"""What the players agree on before the first deal, checked in one place for code and files."""

import itertools
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Rules, Standing
from kartentisch.core.text import listed, plain, printable, quoted, squashed

LONGEST_NAME = 40
_DIGITS = re.compile(r"\s*[+-]?[0-9]{1,18}\s*")


class Terms(NamedTuple):
    """A record without its deals."""

    game: str
    players: tuple[str, ...]
    first_dealer: int
    rules: Rules  # only those that were named
    start: Standing | None = None
    bots: tuple[str | None, ...] | None = None


def _as_integer(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if _DIGITS.fullmatch(value) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def whole_number(value: object, what: str, allowed: range, code: str = "bad-value") -> int:
    """The number, also where it was written as `"2"` or `2.0`."""
    number = _as_integer(value)
    if number is None or number not in allowed:
        span = f"a whole number from {allowed[0]} to {allowed[-1]}"
        raise BadInput(code, f"{what} must be {span}, not {quoted(value)}")
    return number


def known_keys(
    given: object, what: str, keys: Collection[str], noun: str = "key", code: str = "unknown-key"
) -> dict[str, object]:
    """An object's entries under their proper keys, whatever the letter case."""
    if not isinstance(given, Mapping):
        raise BadInput("bad-value", f"{what} must be an object with keys, not {quoted(given)}")
    spellings = {squashed(key): key for key in keys}
    entries: dict[str, object] = {}
    for typed, value in given.items():
        key = spellings.get(squashed(typed)) if isinstance(typed, str) else None
        if key is None:
            raise BadInput(code, f"unknown {noun} {quoted(typed)}; {what} may have {listed(keys)}")
        if key in entries:
            raise BadInput("bad-value", f"{what} has {key} twice")
        entries[key] = value
    return entries


def player_name(typed: object) -> str:
    """A name that is safe to show, without control characters and stray spaces."""
    if not isinstance(typed, str):
        raise BadInput("bad-name", f"a name must be text, not {quoted(typed)}")
    name = " ".join(printable(" ".join(unicodedata.normalize("NFC", typed).split())).split())
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
        raise BadInput("bad-name", "a name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise BadInput("bad-name", f"a name has at most {LONGEST_NAME} characters")
    return name


def distinct_name(name: str, taken: Collection[str]) -> str:
    """The name, numbered if one that looks the same is taken. In front, since ends get cut off."""
    looks = {_look(other) for other in taken}
    numbered = (f"{number}. {name[: LONGEST_NAME - 4]}".strip() for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if _look(each) not in looks)


def _look(name: str) -> str:
    return "".join(letter for letter in plain(name) if unicodedata.category(letter) != "Cf")


def player_names(game: Game, players: object) -> tuple[str, ...]:
    """The names, from a count or a list. None will do where only one count is allowed."""
    names = players if isinstance(players, Sequence) and not isinstance(players, str) else None
    count = players if names is None else len(names)
    if count is None and len(game.seats) == 1:
        count = game.seats[0]
    if not isinstance(count, Integral) or int(count) not in game.seats:
        but = "say how many" if count is None else f"not {quoted(count)}"
        allowed = listed(game.seats, "or")
        raise BadInput("bad-players", f"{game.title} is for {allowed} players, {but}")
    if names is None:
        return tuple([f"Player {seat + 1}" for seat in range(int(count))])
    return tuple([player_name(name) for name in names])


def named_rules(game: Game, rules: object) -> dict[str, int]:
    """The house rules that were asked for."""
    if rules is None:
        return {}
    named = known_keys(rules, "rules", game.house_rules, "house rule", "unknown-rule")
    return {
        name: whole_number(value, f"the house rule {name}", game.house_rules[name].allowed)
        for name, value in named.items()
    }


def all_rules(game: Game, named: Rules) -> Rules:
    """Every house rule, with defaults for those not named."""
    return {name: named.get(name, rule.default) for name, rule in game.house_rules.items()}
