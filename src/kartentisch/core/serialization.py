"""The one description of how views, events and the other dataclasses look as JSON.

The library's `to_json()`, the server's responses and its OpenAPI schema all come from it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, SchemaSerializer
from pydantic_core import core_schema as schemas

from kartentisch.core.values import Event, Json, Move

_SCALARS: dict[object, CoreSchema] = {
    bool: schemas.bool_schema(),
    int: schemas.int_schema(),
    float: schemas.float_schema(),
}


def as_json(value: object) -> Json:
    """Return a dataclass as plain values: tuples become lists, and cards and moves text."""
    kind: type = type(value)
    plain: Json = _serializer(kind).to_python(value, mode="json")
    return plain


@cache
def _serializer(kind: type) -> SchemaSerializer:
    builder = SchemaBuilder()
    return SchemaSerializer(builder.with_definitions(builder.schema(kind)))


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
