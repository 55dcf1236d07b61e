"""Krass Kariert and Kalter Schlag: exact rules, records and bots.

The names in `__all__` are public. Submodules are private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kartentisch.core.errors import BadRecord, IllegalMove
from kartentisch.core.values import Bot, Event, Move, View

if TYPE_CHECKING:
    from kartentisch.bots import bot
    from kartentisch.games.kalter_schlag.view import SchlagView
    from kartentisch.games.krass_kariert.view import KariertView
    from kartentisch.match.match import Match

__all__ = [
    "BadRecord",
    "Bot",
    "Event",
    "IllegalMove",
    "KariertView",
    "Match",
    "Move",
    "SchlagView",
    "View",
    "bot",
]

# Imported on first use, so that `kartentisch --help` does not wait for Numba.
_HOMES = {
    "KariertView": "kartentisch.games.krass_kariert.view",
    "Match": "kartentisch.match.match",
    "SchlagView": "kartentisch.games.kalter_schlag.view",
    "bot": "kartentisch.bots",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'kartentisch' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
