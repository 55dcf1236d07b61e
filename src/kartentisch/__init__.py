"""Krass Kariert and Kalter Schlag: exact rules, records and bots.

The names in `__all__` are public. Submodules are private and may change.
"""

from importlib import import_module

TYPE_CHECKING = False  # Type checkers take this as true, and it spares importing `typing`.
if TYPE_CHECKING:
    from kartentisch.arena.rollout import rollout
    from kartentisch.arena.tournaments import tournament
    from kartentisch.bots import bot
    from kartentisch.coach.match_review import review
    from kartentisch.core.errors import BadRecord, IllegalMove
    from kartentisch.core.values import Bot, Event, Move, View
    from kartentisch.games.kalter_schlag.engine.view import SchlagView
    from kartentisch.games.krass_kariert.engine.view import KariertView
    from kartentisch.match.match import Match
    from kartentisch.match.sampling import sample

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
    "review",
    "rollout",
    "sample",
    "tournament",
]

# Each name is imported on first use. So `kartentisch --help` does not wait for Numba, and the
# command line is ready for Ctrl-C before anything slow is imported.
_MODULES = {
    **dict.fromkeys(["BadRecord", "IllegalMove"], "kartentisch.core.errors"),
    **dict.fromkeys(["Bot", "Event", "Move", "View"], "kartentisch.core.values"),
    "KariertView": "kartentisch.games.krass_kariert.engine.view",
    "Match": "kartentisch.match.match",
    "SchlagView": "kartentisch.games.kalter_schlag.engine.view",
    "bot": "kartentisch.bots",
    "review": "kartentisch.coach.match_review",
    "rollout": "kartentisch.arena.rollout",
    "sample": "kartentisch.match.sampling",
    "tournament": "kartentisch.arena.tournaments",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'kartentisch' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_MODULES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
