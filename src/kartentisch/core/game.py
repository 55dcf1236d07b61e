"""What a game must provide for matches, records and front ends to work with it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kartentisch.core.house_rules import FrozenRules, HouseRule, Rules
from kartentisch.core.values import Event, Move, View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Standing = tuple[int, ...]
MOST_DEALS = 1_000_000  # A record cannot start later than this.


class Opening(NamedTuple):
    """All that is settled before a deal's first move."""

    number: int  # The match's first deal has the number 1.
    leader: int
    standing: Standing
    cards: bytes  # The deck is in the order of the game's `layout`.
    rules: FrozenRules
    deals_scored: tuple[int, ...] = ()  # This is by seat, and empty where none has been counted.

    def after(self, position: "Position", cards: bytes) -> "Opening":
        """Return the next deal's opening, given the position in which this deal has ended."""
        leader, standing, scored = position.next_leader, position.standing, position.deals_scored
        return Opening(self.number + 1, leader, standing, cards, self.rules, scored)


class RunningRanges(NamedTuple):
    """The values that an `Opening` can have while its match is not over."""

    standing: range
    number: range
    deals_scored: range | None  # It is None in a game that does not count these.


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
    def deals_scored(self) -> tuple[int, ...]:
        """How many deals have added to each seat's total, or () in a game without totals."""

    @property
    def ended_by(self) -> str | None:
        """The name of the house rule by which this deal has ended the match, if it has."""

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

    def score_entry(self, entry: Mapping[str, object]) -> Event:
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

    def running_ranges(self, rules: Rules) -> RunningRanges:
        """Return what a record that starts in the middle of a match may say of the past."""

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


def all_rules(game: Game, named: Rules) -> FrozenRules:
    """Return every house rule of the game, with the default for each that is not named."""
    return FrozenRules(
        {name: named.get(name, rule.default) for name, rule in game.house_rules.items()}
    )


def first_opening(game: Game, named: Rules, seats: int, leader: int, cards: bytes) -> Opening:
    """Return the opening of a new match's first deal."""
    rules = all_rules(game, named)
    return Opening(1, leader, game.opening_standing(rules, seats), cards, rules)
