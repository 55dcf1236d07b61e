"""How a game is put into words. Each game has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from kartentisch.core.text import listed
from kartentisch.core.values import Event, MatchEnded, Move, View
from kartentisch.games import load_game
from kartentisch.match.match import Match
from kartentisch.terminal.screen import Screen

CardT = TypeVar("CardT", bound=str)
MoveT = TypeVar("MoveT", bound=Move)
ViewT = TypeVar("ViewT", bound=View)


class Presenter(ABC, Generic[CardT, MoveT, ViewT]):
    """Formats one match as text.

    Events are in the past tense, so that the verb is the same for "You" and for a name.
    """

    help: ClassVar[str]

    def __init__(self, screen: Screen, match: Match) -> None:
        self.screen = screen
        self.names = match.players
        self.rules = match.view(None).rules
        self._declared = load_game(match.game).house_rules

    def house_rules(self) -> list[str]:
        """Return a sentence for each house rule that does not have its default."""
        changed = (
            name for name, rule in self._declared.items() if self.rules[name] != rule.default
        )
        return [self._summary(name) for name in changed]

    def _summary(self, rule: str) -> str:
        return self._declared[rule].summary.format(self.rules[rule])

    def deal_title(self, number: int) -> str:
        """Return `Deal 2.`, or `Deal 2 of 8.` if the number of deals is limited."""
        return (
            f"Deal {number} of {self.rules['deals']}." if self.rules["deals"] else f"Deal {number}."
        )

    def describe(self, event: Event) -> list[RenderableType]:
        """Return what to print for an event."""
        if not isinstance(event, MatchEnded):
            return self._describe(event)
        winners = [seat for seat in range(len(self.names)) if seat not in event.losers]
        verdict = f"{self.who(event.losers)} lost the match. {self.who(winners) or 'Nobody'} won."
        return ["", Text(verdict, "bold"), Text(self._summary(event.ended_by), "dim")]

    def who(self, seats: Iterable[int]) -> str:
        """Return the seats' names as in a sentence: `Ada and Ben`."""
        return listed(self.names[seat] for seat in seats)

    def cards(self, cards: Iterable[CardT]) -> Text:
        """Return several cards on one line."""
        return Text(" ").join(self.card(card) for card in cards)

    def by_seat(self, columns: dict[str, Sequence[object]]) -> Table:
        """Return a table with these columns, and a row for each seat."""
        table = Table("", box=None, header_style="dim", padding=(0, 0, 0, 2))
        table.columns[0].overflow = "fold"
        for title in columns:
            table.add_column(title, justify="right", no_wrap=True, overflow="crop")
        for seat, name in enumerate(self.names):
            cells = (values[seat] for values in columns.values())
            table.add_row(name, *(cell if isinstance(cell, Text) else str(cell) for cell in cells))
        return table

    @abstractmethod
    def _describe(self, event: Event) -> list[RenderableType]:
        """Return what to print for one of this game's own events."""

    @abstractmethod
    def card(self, card: CardT) -> Text:
        """Return one card, in colour."""

    def move(self, move: MoveT) -> Text:
        """Return a move with its cards as the table shows them."""
        return Text(str(move))

    @abstractmethod
    def seen_cards(self, view: ViewT) -> list[Text]:
        """Return the lines of the memory aid: what a good memory would know of the cards."""

    @abstractmethod
    def format_chance(self, chance: float) -> str:
        """Put the chance of a penalty into words."""

    @abstractmethod
    def format_result(self, penalties: Sequence[int]) -> Text:
        """Say who got a deal's penalty."""

    @abstractmethod
    def format_regret(self, regret: float) -> str:
        """Put what a mistake cost into words."""

    @abstractmethod
    def render_turn(self, view: ViewT) -> list[RenderableType]:
        """Return all that the seat on turn needs to decide, and what it can type."""

    @abstractmethod
    def expand_shorthand(self, typed: str, view: ViewT) -> str:
        """Expand shorthand, such as a position in the hand, into a move's text."""

    @abstractmethod
    def disambiguate(self, options: Sequence[MoveT], view: ViewT) -> Move | None:
        """Return one of several moves that the input fits, and ask if the choice matters."""


AnyPresenter = Presenter[Any, Any, Any]  # Its types are known only once the game is.
