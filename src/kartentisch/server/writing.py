"""Views, events and guides as JSON text: what `as_json` gives, several times as fast.

Every move is written for every seat, and that is most of what a move costs the server.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, SchemaSerializer, to_json
from pydantic_core import core_schema as core

from kartentisch.core.values import Event, Json, Move

_WRITTEN_APART = ("history", "legal_moves")


def _schema(hint: Any) -> CoreSchema:
    members = get_args(hint)
    if get_origin(hint) is tuple:
        return core.tuple_schema([_schema(members[0])], variadic_item_index=0)
    if get_origin(hint) in (Union, UnionType):
        some = core.union_schema([_schema(each) for each in members if each is not NoneType])
        return core.nullable_schema(some)
    if get_origin(hint) is Mapping:
        return core.dict_schema()
    if issubclass(hint, str):
        return core.str_schema()
    if issubclass(hint, Move):
        return core.any_schema(serialization=core.to_string_ser_schema())
    if not (is_dataclass(hint) and isinstance(hint, type)):
        return core.any_schema()
    hints = get_type_hints(hint) | {"type": str}
    names = [each.name for each in fields(hint) if each.name not in _WRITTEN_APART]
    names = ["type", *names] if issubclass(hint, Event) else names
    typed = [core.dataclass_field(name, _schema(hints[name])) for name in names]
    return core.dataclass_schema(hint, core.dataclass_args_schema("", typed), names, slots=True)


@cache
def _serializer(kind: type) -> SchemaSerializer:
    return SchemaSerializer(_schema(kind))


def written(value: Any) -> str:
    """An event or a guide; or a view, without its history and its legal moves."""
    return _serializer(value.__class__).to_json(value).decode()


@lru_cache(maxsize=20_000)
def written_event(event: Event) -> str:
    """The same events recur at all tables, which then share the text."""
    return written(event)


def as_text(value: Json | list[str]) -> str:
    """Plain values."""
    return to_json(value).decode()


def with_members(json_object: str, members: str) -> str:
    """An object that is written already, with more at its end."""
    return f"{json_object[:-1]},{members}}}"


def glimpse(written_view: str) -> str:
    """A view that is only to be looked at."""
    return with_members(written_view, '"legal_moves":[],"history":[]')
