"""What a game must provide for matches, records and front ends to work with it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kartentisch.core.values import Event, Move, View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Standing = tuple[int, ...]
Rules = Mapping[str, int]


class HouseRule(NamedTuple):
    """A number that a table may agree on."""

    default: int
    allowed: range


class Opening(NamedTuple):
    """All that is settled before a deal's first move."""

    number: int  # of the deal, from 1
    leader: int
    standing: Standing
    cards: bytes  # the deck, in the order that the game lays it out
    rules: Rules


class ObservedEvent(NamedTuple):
    """An event as everyone sees it, and as the seats see it that know more."""

    public: Event
    private: Mapping[int, Event] = {}

    def seen_by(self, seat: int | None) -> Event:
        """None is a spectator."""
        return self.public if seat is None else self.private.get(seat, self.public)


class Position(Protocol):
    """A deal in progress, with every card known. It trusts its caller."""

    turn: int | None  # None when the deal is over
    buffer: "NDArray[np.uint8]"  # the state, as the game's kernels read it

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn."""

    @property
    def standing(self) -> Standing:
        """Totals or chips; it includes this deal once that is over."""

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats that lose the match with this deal."""

    @property
    def penalties(self) -> tuple[int, ...]:
        """What the finished deal cost each seat: points, or 1 for a lost deal."""

    @property
    def next_leader(self) -> int:
        """Who leads the deal after this finished one."""

    def play(self, move: Move) -> None:
        """Make a legal move."""

    def score_entry(self, told: Mapping[str, object]) -> Event:
        """Score a deal that was played with real cards, checking what is told of it."""

    def start_event(self) -> ObservedEvent:
        """How the deal began. To be asked before the first move."""

    def play_with_events(self, move: Move) -> list[ObservedEvent]:
        """Make a legal move, and say what happened."""

    def view(self, seat: int | None, history: tuple[Event, ...]) -> View:
        """What a seat knows, given the events that it has seen in this deal."""


class Game(Protocol):
    """One card game."""

    name: str
    title: str
    seats: range
    house_rules: Mapping[str, HouseRule]
    deck: bytes
    view_type: type[View]
    event_types: Sequence[type[Event]]
    guide_type: type

    def opening_standing(self, rules: Rules, seats: int) -> Standing:
        """The standing of a new match."""

    def running_standings(self, rules: Rules) -> range:
        """The values that a seat's standing can have while the match goes on."""

    def start(self, opening: Opening) -> Position:
        """Lay the cards out."""

    def layout(self, seats: int) -> Mapping[str, Sequence[int] | int]:
        """A record's keys for cards, in deck order, with one count or one for each seat."""

    def card_name(self, card: int) -> str:
        """How a record spells a card."""

    def read_card(self, word: str) -> int | None:
        """The card that one of `words` names."""

    def words(self, text: str) -> list[str]:
        """Split typed text into cards or moves, each spelt as usual where that is plain."""

    def read_move(self, text: str, view: View) -> Move:
        """The legal move that typed text means. Else raise `IllegalMove` with the reason."""

    def visible_cards(self, view: View) -> Mapping[str, Sequence[tuple[str, str]]]:
        """For a picture: the seat's groups of cards, as each card's sign and colour."""

    def guide(self, view: View) -> object:
        """What a front end needs to offer this view's moves, as a `guide_type`."""
