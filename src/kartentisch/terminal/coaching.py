"""Printing hints and reviews."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from kartentisch.coach.hints import hint
from kartentisch.coach.review import Decision, Verdict
from kartentisch.core.text import counted
from kartentisch.core.values import View
from kartentisch.match.match import Match
from kartentisch.terminal.presenter import AnyPresenter
from kartentisch.terminal.presenters import presenter_for
from kartentisch.terminal.progress import compile_progress
from kartentisch.terminal.screen import Screen

MAX_MISTAKES = 3  # A review shows this many for each deal.
MOVE_COLUMN = 14


def show_hint(view: View, presenter: AnyPresenter) -> None:
    """Print the best move with its reasons, and the values of the best few."""
    with compile_progress():
        advice = hint(view)
    screen = presenter.screen
    why = " ".join(reason.en for reason in advice.reasons)
    screen.say(Text.assemble(("Try ", "bold"), presenter.move(advice.options[0].move), ". ", why))
    for option in advice.options:
        move = presenter.move(option.move)
        move.pad_right(MOVE_COLUMN - move.cell_len)
        remark = (" (too close to tell)" if option.too_close else "", "dim")
        screen.say(
            Text.assemble("  ", move, presenter.format_value(option.cost, option.penalty), remark)
        )


def show_review(
    match: Match, seat: int, judged: Sequence[tuple[Decision, Verdict]], screen: Screen
) -> None:
    """Print each deal's worst mistakes."""
    presenter = presenter_for(match, screen)
    screen.say(Text(f"Review for {match.players[seat]}", "bold"))
    if not judged:
        screen.say("No finished deal has a decision of that seat.")
    for deal, group in groupby(judged, lambda each: each[1].deal):
        pairs = list(group)
        mistakes = sorted((p for p in pairs if p[1].mistake), key=lambda each: -each[1].regret)
        found = f"{counted(len(mistakes), 'mistake')} in {counted(len(pairs), 'decision')}"
        screen.say("", Text(f"Deal {deal}: {found}.", "bold"))
        for decision, verdict in mistakes[:MAX_MISTAKES]:
            cost = f" cost about {presenter.format_regret(verdict.regret)}. Better was "
            played, best = presenter.move(verdict.move), presenter.move(verdict.best)
            screen.say(
                Text.assemble(
                    f"  Move {verdict.number}, with ", presenter.cards(decision.view.hand)
                ),
                Text.assemble("    ", played, cost, best, "."),
                *(f"    {reason.en}" for reason in verdict.reasons),
            )
