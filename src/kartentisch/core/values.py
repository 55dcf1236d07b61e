"""The immutable values that every game hands out, and the bot that consumes them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, runtime_checkable

Json = dict[str, Any]
MAX_MOVE_LENGTH = 100  # Longer text is not read as a move.


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """One decision. Moves are interned, so they compare quickly, by identity."""

    _text: str
    _code: int  # The compiled rules know the move by this number.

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
        return _to_json(self)

    if TYPE_CHECKING:  # Programs tell events apart by `type`, which a checker cannot follow.

        def __getattr__(self, name: str) -> Any: ...


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    """The last event of a match. `ended_by` names the house rule that ended it."""

    type = "match-ended"
    standing: tuple[int, ...]
    losers: tuple[int, ...]
    ended_by: str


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
    rules: Mapping[str, int]
    history: tuple[Event, ...] = field(repr=False)

    def to_json(self) -> Json:
        """The same fields, with cards and moves as text."""
        return _to_json(self)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_json()`. A view that cannot have happened raises `ValueError`."""
        from kartentisch.match.reconstruction import read_view  # Checking it takes the rules.

        return read_view(data, cls)

    @classmethod
    def from_record(cls, record: Mapping[str, object], seat: int | None) -> Self:
        """The seat's view of a record's last deal, which may leave out what it could not know.

        A deal that gives only some of the cards which the seat cannot see raises `BadRecord`.
        """
        from kartentisch.match.unknown_cards import view_from_record

        return view_from_record(record, seat, cls)


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move from a view."""

    def choose(self, view: Any, /) -> Move | str:
        """Return one of `view.legal_moves`, or its text."""


def draft_of(kind: type) -> Callable[[], Any]:
    """Return a twin of a frozen dataclass that starts empty, and whose fields can be assigned.

    `draft.__class__ = kind` then freezes it. That takes a fifth of the time of the constructor.
    """
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{kind.__name__}Draft", (kind,), {"__slots__": (), **plain})


def _to_json(value: Event | View) -> Json:
    from kartentisch.core.serialization import as_json  # That module imports this one.

    return as_json(value)
