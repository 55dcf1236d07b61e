"""The one description of how views, events and the other dataclasses look as JSON.

The library's `to_json()` and `from_json()`, the server's responses and its OpenAPI schema all come
from it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator, ValidationError
from pydantic_core import core_schema as schemas

from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable
from kartentisch.core.values import Event, Json, Move

MAX_ITEMS = 256  # No list in a view is longer.
MAX_TEXT_LENGTH = 100

_SCALARS: dict[object, CoreSchema] = {
    bool: schemas.bool_schema(),
    int: schemas.int_schema(),
    float: schemas.float_schema(),
}


def as_json(value: object, events: Sequence[type] = ()) -> Json:
    """Return a dataclass as plain values: tuples become lists, and cards and moves text.

    It is faster when it is given the classes of the `events` inside.
    """
    kind: type = type(value)
    plain: Json = _serializer(kind, events).to_python(value, mode="json")
    return plain


def as_json_bytes(value: object, events: Sequence[type] = ()) -> bytes:
    """Return the same as `as_json`, written on one line."""
    kind: type = type(value)
    return _serializer(kind, events).to_json(value)


@cache
def _serializer(kind: type, events: Sequence[type]) -> SchemaSerializer:
    builder = SchemaBuilder()
    return SchemaSerializer(builder.with_definitions(builder.schema(kind, events=events)))


def checked_json(data: object, kind: type, events: Sequence[type]) -> Json:
    """Check that plain values have the form that `as_json` gives this class, and return a copy.

    The copy leaves out unknown keys, which a later release may have added.
    """
    try:
        checked: Json = _validator(kind, events).validate_python(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        tags = [getattr(event, "type", None) for event in events]
        steps = [
            f"[{at}]" if isinstance(at, int) else f".{at}" for at in first["loc"] if at not in tags
        ]
        message = f"{''.join(steps)[1:80]}: {first['msg'][0].lower()}{first['msg'][1:300]}"
        raise BadInput("bad-value", printable(message)) from None
    return checked


@cache
def _validator(kind: type, events: Sequence[type]) -> SchemaValidator:
    return SchemaValidator(_plain_schema(kind, events))


def _plain_schema(hint: Any, events: Sequence[type]) -> CoreSchema:
    """Describe an annotation's JSON strictly, with limits, and without building its classes."""
    origin, members = get_origin(hint), get_args(hint)
    if origin is tuple:
        item = _plain_schema(members[0], events)
        return schemas.list_schema(item, max_length=MAX_ITEMS, strict=True, fail_fast=True)
    if origin in (dict, Mapping):
        key, value = (_plain_schema(member, events) for member in members)
        return schemas.dict_schema(key, value, max_length=MAX_ITEMS)
    if origin in (Union, UnionType) or hint is Event:
        kinds: list[Any] = [each for each in members or events if each is not NoneType]
        some = (
            schemas.tagged_union_schema({k.type: _plain_schema(k, events) for k in kinds}, "type")
            if len(kinds) > 1
            else _plain_schema(kinds[0], events)
        )
        return schemas.nullable_schema(some) if NoneType in members else some
    if issubclass(hint, str | Move):
        return schemas.str_schema(max_length=MAX_TEXT_LENGTH, strict=True)
    if not is_dataclass(hint):
        return {**_SCALARS[hint], "strict": True}
    hints = get_type_hints(hint)
    keys = {field.name: _plain_schema(hints[field.name], events) for field in fields(hint)}
    if isinstance(hint, type) and issubclass(hint, Event):
        keys["type"] = schemas.literal_schema([hint.type])
    return schemas.typed_dict_schema({key: schemas.typed_dict_field(keys[key]) for key in keys})


class SchemaBuilder:
    """Turns type annotations into pydantic-core schemas.

    Events get a `type` field. A field whose default is None is left out while it is None.
    """

    def __init__(self) -> None:
        self._definitions: dict[str, CoreSchema] = {}

    def schema(self, hint: Any, prefix: str = "", events: Sequence[type] = ()) -> CoreSchema:
        """Describe one annotation.

        `prefix` is put before each dataclass's name. `events` are the classes that a field of
        the type `Event` can hold.
        """
        origin, members = get_origin(hint), get_args(hint)
        if origin is tuple:
            item = self.schema(members[0], prefix, events)
            return schemas.tuple_schema([item], variadic_item_index=0)
        if origin in (Union, UnionType):
            some = self._union([each for each in members if each is not NoneType], prefix, events)
            return schemas.nullable_schema(some) if NoneType in members else some
        if origin in (dict, Mapping):
            return schemas.dict_schema(schemas.str_schema(), self.schema(members[1]))
        if hint is Event and events:
            return self._union(events, prefix, events)
        if hint is Event:
            by_class = schemas.plain_serializer_function_ser_schema(as_json)
            return schemas.any_schema(serialization=by_class)
        if issubclass(hint, str):
            return schemas.str_schema()
        if issubclass(hint, Move):
            return schemas.str_schema(serialization=schemas.to_string_ser_schema())
        return self._dataclass(hint, prefix, events) if is_dataclass(hint) else _SCALARS[hint]

    def with_definitions(self, schema: CoreSchema) -> CoreSchema:
        """Complete a schema with the dataclasses that it refers to."""
        return schemas.definitions_schema(schema, list(self._definitions.values()))

    def union(self, choices: Mapping[Any, CoreSchema]) -> CoreSchema:
        """Describe a choice among classes, given the schema of each."""
        if len(choices) == 1:
            return next(iter(choices.values()))
        # Pydantic writes a union's value twice, as Python and then as JSON. It is several times
        # faster to let it use each class's own serializer, as it does for its own dataclasses.
        for kind, schema in choices.items():
            if kind not in (*_SCALARS, str) and "__pydantic_serializer__" not in vars(kind):
                kind.__pydantic_serializer__ = SchemaSerializer(self.with_definitions(schema))
        return schemas.tagged_union_schema(
            {**choices},
            type,
            metadata={"pydantic_js_functions": [_as_any_of]},
            serialization=schemas.simple_ser_schema("any"),
        )

    def _union(self, members: Sequence[type], prefix: str, events: Sequence[type]) -> CoreSchema:
        return self.union({member: self.schema(member, prefix, events) for member in members})

    def _dataclass(self, kind: Any, prefix: str, events: Sequence[type]) -> CoreSchema:
        name = prefix + kind.__name__.removeprefix(prefix)
        if name not in self._definitions:
            hints, members = get_type_hints(kind), []
            if issubclass(kind, Event):
                members.append(schemas.dataclass_field("type", schemas.literal_schema([kind.type])))
            for field in fields(kind):
                schema = self.schema(hints[field.name], prefix, events)
                omitted = _is_none if field.default is None else None
                members.append(
                    schemas.dataclass_field(field.name, schema, serialization_exclude_if=omitted)
                )
            self._definitions[name] = schemas.dataclass_schema(
                kind,
                schemas.dataclass_args_schema(name, members),
                [member["name"] for member in members],
                slots=True,
                ref=name,
                metadata={"pydantic_js_updates": {"title": name}},
            )
        return schemas.definition_reference_schema(name)


def _as_any_of(schema: CoreSchema, handler: Any) -> object:
    """JSON Schema's oneOf would refuse a value that two games describe alike."""
    return {"anyOf": handler(schema)["oneOf"]}


def _is_none(value: object) -> bool:
    return value is None
