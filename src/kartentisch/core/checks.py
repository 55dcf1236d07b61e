"""Checks of numbers and keys that come from files and requests."""

import re
from collections.abc import Collection, Mapping
from numbers import Integral

from kartentisch.core.errors import BadInput
from kartentisch.core.text import listed, lookup_key, quoted

_DIGITS = re.compile(r"\s*[+-]?[0-9]{1,18}\s*")


def _as_integer(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if _DIGITS.fullmatch(value) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def whole_number(value: object, what: str, allowed: range, code: str = "bad-value") -> int:
    """Return the value as an allowed integer, even if it was written as `"2"` or `2.0`."""
    number = value if type(value) is int else _as_integer(value)
    if number is None or number not in allowed:
        span = f"a whole number from {allowed[0]} to {allowed[-1]}"
        raise BadInput(code, f"{what} must be {span}, not {quoted(value)}")
    return number


def numbers(values: object, what: str, allowed: range) -> list[int]:
    """Return the value as a list of allowed integers."""
    if not isinstance(values, list | tuple):
        raise BadInput("bad-value", f"{what} must be a list, not {quoted(values)}")
    return [whole_number(value, f"each of {what}", allowed) for value in values]


def known_keys(
    given: object, what: str, keys: Collection[str], noun: str = "key", code: str = "unknown-key"
) -> dict[str, object]:
    """Return an object's entries under their proper keys, whatever their letter case."""
    if not isinstance(given, Mapping):
        raise BadInput("bad-value", f"{what} must be an object with keys, not {quoted(given)}")
    spellings = {lookup_key(key): key for key in keys}
    entries: dict[str, object] = {}
    for typed, value in given.items():
        key = spellings.get(lookup_key(typed)) if isinstance(typed, str) else None
        if key is None:
            raise BadInput(code, f"unknown {noun} {quoted(typed)}; {what} may have {listed(keys)}")
        if key in entries:
            raise BadInput("bad-value", f"{what} has {key} twice")
        entries[key] = value
    return entries
