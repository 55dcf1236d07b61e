"""The immutable values that every game hands out, and the bot that consumes them."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, runtime_checkable

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """One decision. Each move exists once, so that comparing two costs next to nothing."""

    _text: str
    _code: int  # what the compiled rules call it

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one seat saw it."""

    type: ClassVar[str]

    def to_json(self) -> Json:
        """The type and the fields, with cards as text."""
        return dict(as_json(self))

    if TYPE_CHECKING:  # programs tell events apart by `type`, which a checker cannot follow

        def __getattr__(self, name: str) -> Any: ...


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    """The last event of a match."""

    type = "match-ended"
    standing: tuple[int, ...]
    losers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. Each game adds its own fields."""

    game: str
    seat: int | None
    turn: int | None
    hand: tuple[str, ...]
    standing: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    losers: tuple[int, ...]
    deal: int
    hand_sizes: tuple[int, ...]
    history: tuple[Event, ...] = field(repr=False)

    def to_json(self) -> Json:
        """The same fields, with cards and moves as text."""
        return dict(as_json(self))


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: Any, /) -> Move | str:
        """One of `view.legal_moves`, or its text."""


def as_json(value: object) -> Any:
    """Tuples as lists, cards and moves as text, and dataclasses as dicts."""
    return _WRITERS[type(value)](value)


def _writer(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, tuple):
        return lambda items: [_WRITERS[type(item)](item) for item in items]
    if issubclass(kind, str | Move):
        return str
    if not is_dataclass(kind):
        return lambda value: value
    names = [each.name for each in fields(kind) if each.metadata.get("json", True)]
    if issubclass(kind, Event):
        names.insert(0, "type")
    return lambda value: {
        name: _WRITERS[type(item := getattr(value, name))](item) for name in names
    }


class _Writers(dict[type, Callable[[Any], Any]]):
    """Each type is looked into once, since the server writes a thousand values for a move."""

    def __missing__(self, kind: type) -> Callable[[Any], Any]:
        return self.setdefault(kind, _writer(kind))


_WRITERS = _Writers()
