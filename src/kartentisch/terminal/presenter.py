"""How a game is put into words. Each game has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from kartentisch.core.text import listed
from kartentisch.core.values import Event, MatchEnded, Move
from kartentisch.games import load_game
from kartentisch.match.match import Match
from kartentisch.terminal.screen import Screen


class Presenter(ABC):
    """Events are told in the past tense, which fits "You" as well as a name."""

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

    def tell(self, event: Event) -> list[RenderableType]:
        """What to print for an event."""
        if not isinstance(event, MatchEnded):
            return self._tell(event)
        winners = [seat for seat in range(len(self.names)) if seat not in event.losers]
        verdict = f"{self.who(event.losers)} lost the match. {self.who(winners) or 'Nobody'} won."
        return ["", Text(verdict, "bold"), Text(self._summary(event.ended_by), "dim")]

    def who(self, seats: Iterable[int]) -> str:
        """`Ada and Ben`."""
        return listed(self.names[seat] for seat in seats)

    def cards(self, cards: Iterable[Any]) -> Text:
        """Several cards on a line."""
        return Text(" ").join(self.card(card) for card in cards)

    def by_seat(self, columns: dict[str, Sequence[object]]) -> Table:
        """A table with a row for each seat."""
        table = Table("", box=None, header_style="dim", padding=(0, 0, 0, 2))
        table.columns[0].overflow = "fold"
        for title in columns:
            table.add_column(title, justify="right", no_wrap=True, overflow="crop")
        for seat, name in enumerate(self.names):
            cells = (values[seat] for values in columns.values())
            table.add_row(name, *(cell if isinstance(cell, Text) else str(cell) for cell in cells))
        return table

    @abstractmethod
    def _tell(self, event: Event) -> list[RenderableType]:
        """What to print for one of this game's own events."""

    @abstractmethod
    def card(self, card: Any) -> Text:
        """One card, in colour."""

    def move(self, move: Any) -> Text:
        """Return a move with its cards as the table shows them."""
        return Text(str(move))

    @abstractmethod
    def memory(self, view: Any) -> list[Text]:
        """Return the lines of the memory aid: what a good memory would know of the cards."""

    @abstractmethod
    def value(self, cost: float, penalty: float) -> str:
        """Put a move's expected cost and penalty into words."""

    @abstractmethod
    def regret(self, regret: float) -> str:
        """Put what a mistake cost into words."""

    @abstractmethod
    def show(self, view: Any) -> list[RenderableType]:
        """All that the seat on turn needs to decide, and what can be typed."""

    @abstractmethod
    def spelt_out(self, typed: str, view: Any) -> str:
        """Move text for a short form that only makes sense beside the display."""

    @abstractmethod
    def pick(self, options: Sequence[Any], view: Any) -> Move | None:
        """One of several moves that the input fits, asking if that matters."""
