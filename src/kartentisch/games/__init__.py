"""The registry of games. Looking a name up is cheap; only `load_game` imports the rules."""

from functools import cache
from importlib import import_module, resources
from types import ModuleType
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game
from kartentisch.core.text import listed, lookup_key, quoted


class Listing(NamedTuple):
    """What can be said of a game without importing it."""

    package: str
    pitch: str
    other_names: tuple[str, ...]


GAMES = {
    "krass-kariert": Listing(
        "kartentisch.games.krass_kariert",
        "3 to 5 players. Get rid of your cards, but never re-sort your hand.",
        ("checkered", "dealt", "dealt!"),
    ),
    "kalter-schlag": Listing(
        "kartentisch.games.kalter_schlag",
        "4 players. Take tricks worth as few points as you can.",
        ("katler-schlag",),
    ),
}
_NAMES = {
    lookup_key(spelling): name
    for name, listing in GAMES.items()
    for spelling in (name, *listing.other_names)
}


def game_name(typed: object) -> str:
    """Return the proper name of the game that somebody typed."""
    if isinstance(typed, str):
        name = typed if typed in GAMES else _NAMES.get(lookup_key(typed))
        if name:
            return name
    raise BadInput("unknown-game", f"{quoted(typed)} is not a game here; try {listed(GAMES, 'or')}")


def load_game(typed: object) -> Game:
    """Import and return the game that somebody typed."""
    return _load(game_name(typed))


@cache
def _load(name: str) -> Game:
    game: Game = import_module(f"{GAMES[name].package}.game").GAME
    return game


def game_module(package: str, name: str) -> ModuleType:
    """Import the module of another package that is named for the game."""
    return import_module(f"{package}.{GAMES[name].package.rpartition('.')[2]}")


def rules_page(typed: object) -> str:
    """Return the game's rules for players, in Markdown."""
    package = GAMES[game_name(typed)].package
    return resources.files(package).joinpath("rules.md").read_text(encoding="utf-8")
