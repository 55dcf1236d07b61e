"""Errors that bad input causes. Each has a message in plain words and a stable code."""

from collections.abc import Sequence

from kartentisch.core.text import listed
from kartentisch.core.values import Move

MAX_OPTIONS_LISTED = 36


class BadInput(ValueError):
    """The fault lies with what was given, and the message says what to change.

    `values` are the numbers and names in the message, for wording it in another language.
    """

    def __init__(self, code: str, message: str, **values: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        return BaseException.__new__, (type(self), *self.args), self.__dict__


class IllegalMove(BadInput):
    """A move that cannot be read or may not be made. The match is unchanged."""


class BadRecord(BadInput):
    """A record that cannot be read or breaks the rules."""


class AmbiguousMove(IllegalMove):
    """Text that fits several legal moves."""

    def __init__(self, options: Sequence[Move]) -> None:
        shown = [str(move) for move in options[:MAX_OPTIONS_LISTED]]
        if len(options) > len(shown):
            shown.append("more")
        super().__init__("ambiguous", f"that fits several moves: {listed(shown)}")
        self.options = tuple(options)


class MissingExtra(BadInput, ImportError):
    """An optional library is not installed."""


def missing_extra(feature: str, extra: str) -> MissingExtra:
    """Return the error that says what to install."""
    advice = f'install the extra kartentisch[{extra}]; in a checkout: pip install ".[{extra}]"'
    return MissingExtra("missing-extra", f"{feature} needs more libraries: {advice}")
