"""Hints and reviews, in words."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.hints import hint
from kartentisch.coach.review import Decision, Verdict
from kartentisch.core.text import counted
from kartentisch.core.values import View
from kartentisch.match.match import Match
from kartentisch.terminal.presenters import presenter_for
from kartentisch.terminal.screen import Screen

MOST_MISTAKES = 3  # shown for each deal


def show_hint(view: View, screen: Screen) -> None:
    """The best move with its reasons, and the next best."""
    advice, coach = hint(view), COACHES[view.game]
    why = " ".join(reason.en for reason in advice.reasons)
    screen.say(Text.assemble((f"Try {advice.options[0].move}. ", "bold"), why))
    for option in advice.options:
        screen.say(f"  {option.move!s:<14}{coach.in_words(option.cost, option.penalty)}")


def show_memory(view: View, screen: Screen) -> None:
    """What a good memory would know."""
    screen.say(*(f"  {line}" for line in COACHES[view.game].memory(view)))


def show_review(
    match: Match, seat: int, judged: Sequence[tuple[Decision, Verdict]], screen: Screen
) -> None:
    """Each deal's worst mistakes."""
    coach, presenter = COACHES[match.game], presenter_for(match, screen)
    screen.say(Text(f"Review for {match.players[seat]}", "bold"))
    if not judged:
        screen.say("No finished deal has a decision of that seat.")
    for deal, group in groupby(judged, lambda each: each[1].deal):
        pairs = list(group)
        mistakes = sorted((p for p in pairs if p[1].mistake), key=lambda each: -each[1].regret)
        found = f"{counted(len(mistakes), 'mistake')} in {counted(len(pairs), 'decision')}"
        screen.say("", Text(f"Deal {deal}: {found}.", "bold"))
        for decision, verdict in mistakes[:MOST_MISTAKES]:
            cost = coach.regret_in_words(verdict.regret)
            screen.say(
                Text.assemble(
                    f"  Move {verdict.number}, with ", presenter.cards(decision.view.hand)
                ),
                f"    {verdict.move} cost about {cost}. Better was {verdict.best}.",
                *(f"    {reason.en}" for reason in verdict.reasons),
            )
