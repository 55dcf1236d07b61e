"""JSON as `as_json` would give it, written without that detour: each move sends five states."""

import orjson

from kartentisch.core.values import Move, members


def encoded(content: object) -> bytes:
    """Dicts and lists may hold moves, events and other dataclasses."""
    return orjson.dumps(content, _plainer, orjson.OPT_PASSTHROUGH_DATACLASS)


def _plainer(value: object) -> object:
    return str(value) if isinstance(value, Move) else members(value)
