"""Models of the games' views, events and guides, derived from their dataclasses.

They serve the OpenAPI schema, from which the client's types are generated.
"""

import operator
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from functools import cache, reduce
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import create_model

from kartentisch.core.game import Game
from kartentisch.core.values import Event, Move
from kartentisch.games import GAMES, load_game


def _union(members: Iterable[Any]) -> Any:
    return reduce(operator.or_, members)


def _name(game: Game, kind: type) -> str:
    short = game.title.split()[-1]
    return short + kind.__name__.removeprefix(short)


@cache
def _model(game: Any, hint: Any) -> Any:
    """The type of what `as_json` makes of such a value."""
    if get_origin(hint) is tuple:
        return list.__class_getitem__(_model(game, get_args(hint)[0]))
    if get_origin(hint) in (Union, UnionType):
        return _union(_model(game, member) for member in get_args(hint))
    if hint is Event:
        return _union(_model(game, kind) for kind in game.event_types)
    if issubclass(hint, str | Move):
        return str
    if not (is_dataclass(hint) and isinstance(hint, type)):
        return hint
    hints = get_type_hints(hint)
    members = {each.name: _model(game, hints[each.name]) for each in fields(hint)}
    if issubclass(hint, Event):
        members["type"] = Literal[hint.type]
    return create_model(_name(game, hint), **members)


def _told(game: Any, kind: Any) -> Any:
    after = (_model(game, game.view_type) | None, None)
    return create_model(f"{_name(game, kind)}Told", __base__=_model(game, kind), after=after)


_GAMES: list[Any] = [load_game(name) for name in GAMES]
VIEW = _union(_model(game, game.view_type) for game in _GAMES)
GUIDE = _union(_model(game, game.guide_type) for game in _GAMES)
TOLD_EVENT = _union(_told(game, kind) for game in _GAMES for kind in game.event_types)
