"""Printing what `expert` makes of one view."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from kartentisch.core.values import View
from kartentisch.search.move_values import MoveValue
from kartentisch.terminal.presenter import AnyPresenter

MAX_FINE_COST = 1  # Chips need decimals, and points do not.


def show_analysis(
    view: View,
    values: Sequence[MoveValue],
    beliefs: Mapping[str, Sequence[float]],
    presenter: AnyPresenter,
) -> None:
    """Print the seat's hand, the values of its moves, and where the unseen cards probably are."""
    say, names = presenter.screen.say, presenter.names
    assert view.seat is not None
    hand = presenter.cards(view.hand) or "no cards"
    say(Text.assemble((f"{names[view.seat]} holds ", "bold"), hand))
    if values:
        moves = _table("move", "penalty", "cost", "error", "to lose the match")
        decimals = 0 if max(abs(value.cost) for value in values) > MAX_FINE_COST else 3
        for value in values:
            numbers = (f"{each:.{decimals}f}" for each in (value.penalty, value.cost, value.error))
            moves.add_row(presenter.move(value.move), *numbers, f"{value.risk:.1%}")
        say("", Text("The moves, the best first", "bold"), moves)
        say(Text("The cost is the expected penalty minus the mean of the others'.", "dim"))
    else:
        now = "The deal is over." if view.turn is None else f"{names[view.turn]} is on turn."
        say(f"{now} For an earlier position, add --move M.")
    if beliefs:
        others = [seat for seat in range(len(names)) if seat != view.seat]
        cards = _table("card", *(names[seat] for seat in others))
        for card, by_seat in beliefs.items():
            cards.add_row(presenter.card(card), *(f"{by_seat[seat]:.2f}" for seat in others))
        say("", Text("How many of each unseen card the others are expected to hold", "bold"), cards)


def _table(first: str, *titles: str) -> Table:
    table = Table(first, box=None, header_style="dim", padding=(0, 0, 0, 2))
    for title in titles:
        table.add_column(title, justify="right", overflow="fold")
    return table
