"""Adapts the library's dataclasses for use as pydantic fields, and so in OpenAPI."""

from collections.abc import Sequence
from dataclasses import field, fields, make_dataclass
from typing import Annotated

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema

from kartentisch.core.game import Game
from kartentisch.core.serialization import SchemaBuilder
from kartentisch.core.values import Event, View
from kartentisch.games import GAMES, load_game


def _prefix(game: Game) -> str:
    """The games' classes share names, so in the schema each begins with "Schlag" or "Kariert"."""
    return game.title.split()[-1]


_GAMES = [load_game(name) for name in GAMES]
# For each kind of event, a subclass that also has the view to show `after` it.
_WITH_VIEW = {
    (game.name, kind): make_dataclass(
        f"{_prefix(game)}{kind.__name__}WithView",
        [("after", game.view_type | None, field(default=None))],
        bases=(kind,),
        frozen=True,
        slots=True,
    )
    for game in _GAMES
    for kind in game.event_types
}
_FIELDS = {kind: [each.name for each in fields(kind)] for _, kind in _WITH_VIEW}


def with_view(game: str, event: Event, after: View | None) -> Event:
    """Return the event as it is sent: with the view to show after it, if there is one."""
    kind = type(event)
    sent: Event = _WITH_VIEW[game, kind](*[getattr(event, name) for name in _FIELDS[kind]], after)
    return sent


def schema_for(*kinds: type | tuple[Game, type]) -> GetPydanticSchema:
    """Return an annotation for values of these dataclasses, which may each belong to a game."""
    builder, choices = SchemaBuilder(), {}
    for each in kinds:
        game, kind = each if isinstance(each, tuple) else (None, each)
        events: Sequence[type] = game.event_types if game else ()
        choices[kind] = builder.schema(kind, _prefix(game) if game else "", events)

    class Described:
        """Pydantic shares definitions between fields only if they come from a class."""

        @classmethod
        def __get_pydantic_core_schema__(cls, _: object, __: GetCoreSchemaHandler) -> CoreSchema:
            return builder.with_definitions(builder.union(choices))

    return GetPydanticSchema(lambda _, handler: handler.generate_schema(Described))


AnyView = Annotated[View, schema_for(*[(game, game.view_type) for game in _GAMES])]
AnyGuide = Annotated[object, schema_for(*[(game, game.guide_type) for game in _GAMES])]
EventWithView = Annotated[
    Event, schema_for(*[(load_game(name), sent) for (name, _), sent in _WITH_VIEW.items()])
]
