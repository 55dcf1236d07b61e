"""What a game must provide for matches, records and front ends to work with it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kartentisch.core.house_rules import FrozenRules, HouseRule, Rules
from kartentisch.core.values import Event, Move, View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Standing = tuple[int, ...]
MAX_START_DEAL = 1_000_000  # A record cannot start later than this.


class Opening(NamedTuple):
    """All that is settled before a deal's first move."""

    number: int  # The match's first deal has the number 1.
    leader: int
    standing: Standing
    cards: bytes  # The deck is in the order of the game's `layout`.
    rules: FrozenRules
    # There is one count for each seat, or () if the game has none or the match is new.
    deals_scored: tuple[int, ...] = ()

    def after(self, position: "Position", cards: bytes) -> "Opening":
        """Return the next deal's opening, given the position in which this deal has ended."""
        leader, standing, scored = position.next_leader, position.standing, position.deals_scored
        return Opening(self.number + 1, leader, standing, cards, self.rules, scored)


class StartLimits(NamedTuple):
    """The values that an `Opening` can have while its match is not over."""

    standing: range
    number: range
    deals_scored: range | None  # It is None in a game that does not count these.


class ObservedEvent(NamedTuple):
    """One event in its public form, and in the form of each seat that sees more of it."""

    public: Event
    private: Mapping[int, Event] = {}

    def seen_by(self, seat: int | None) -> Event:
        """Return the event as that seat sees it. None is a spectator."""
        return self.public if seat is None else self.private.get(seat, self.public)


class Position(Protocol):
    """The state of a deal, with every card known, like a position in chess.

    It does not check the moves that it is given. A Kariert move's `position` is something else:
    where a card lies in the hand, counted from 1.
    """

    turn: int | None  # It is None when the deal is over.
    buffer: "NDArray[np.uint8]"  # It holds the struct that the game's kernels read.

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn."""

    @property
    def standing(self) -> Standing:
        """The totals or chips by seat. They include this deal once it is over."""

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
    def sitting_out_loses(self) -> bool:
        """Whether others have won the match with this deal, so that all who sit it out lose."""

    @property
    def penalties(self) -> tuple[int, ...]:
        """Each seat's penalty for the finished deal, in points or as 1 for a lost deal."""

    @property
    def next_leader(self) -> int:
        """The seat that leads the deal after this finished one."""

    def play(self, move: Move) -> None:
        """Make a legal move."""

    def refresh(self) -> None:
        """Read `turn` and `legal_moves` again, after something has written to the buffer."""

    def score_entry(self, entry: Mapping[str, object], *, strict: bool) -> Event:
        """Check and score a score pad's entry, and return its `deal-ended` event.

        Unless it is `strict`, it also scores a result that no real deal can have.
        """

    def start_event(self) -> ObservedEvent:
        """Return the `deal-started` event. Call this before the first move."""

    def play_with_events(self, move: Move) -> Sequence[ObservedEvent]:
        """Make a legal move, and return the events that it causes."""

    def view(self, seat: int | None, history: tuple[Event, ...]) -> View:
        """Return what a seat knows, given the events that it has seen in this deal."""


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

    def initial_standing(self, rules: Rules, seats: int) -> Standing:
        """Return the standing of a new match."""

    def start_limits(self, rules: Rules) -> StartLimits:
        """Return the allowed values of a record's three `start` keys."""

    def start(self, opening: Opening) -> Position:
        """Deal the cards, and return the position before the first move."""

    def layout(self, seats: int) -> Mapping[str, Sequence[int] | int]:
        """Return how the deck is split, in order, such as `{"hands": [8, 8, 8, 8]}`."""

    def card_name(self, card: int) -> str:
        """Return the card as a record spells it."""

    def read_card(self, word: str) -> int | None:
        """Return the card that this word from `words()` names, or None."""

    def words(self, text: str) -> list[str]:
        """Split typed text into cards, each in its usual spelling if it has one."""

    def split_moves(self, text: str) -> list[str]:
        """Split running text into moves, or raise `BadInput` if that can be done in two ways."""

    def read_move(self, text: str, view: View) -> Move:
        """Return the legal move that typed text means, or raise `IllegalMove` with the reason."""

    def visible_cards(self, view: View) -> Mapping[str, Sequence[tuple[str, str]]]:
        """Return the seat's own groups of cards for a picture, as (label, CSS colour) pairs."""

    def guide(self, view: View) -> object:
        """Return what a front end needs to offer this view's moves, as a `guide_type`."""


def all_rules(game: Game, named: Rules) -> FrozenRules:
    """Return every house rule of the game, with the default for each that is not named."""
    return FrozenRules(
        {name: named.get(name, rule.default) for name, rule in game.house_rules.items()}
    )


def running_opening(view: View, cards: bytes) -> Opening:
    """Return the opening of a view's deal, which must be running, with these cards."""
    scored, leader = getattr(view, "deals_scored", ()), view.history[0].leader
    return Opening(view.deal, leader, view.standing, cards, FrozenRules(view.rules), scored)


def first_opening(game: Game, named: Rules, seats: int, leader: int, cards: bytes) -> Opening:
    """Return the opening of a new match's first deal."""
    rules = all_rules(game, named)
    return Opening(1, leader, game.initial_standing(rules, seats), cards, rules)
