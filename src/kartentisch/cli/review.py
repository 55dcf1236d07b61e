"""The command `kartentisch review`."""

import json
from typing import Annotated

import typer

from kartentisch.cli import common
from kartentisch.core.checks import whole_number


def review(
    file: common.RecordArgument,
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="The seat to review, from 0. Default: the first human."),
    ] = None,
    as_json: common.JsonOption = False,
    show: Annotated[
        bool,
        typer.Option("--show", help="Play an example out after each mistake and its better move."),
    ] = False,
) -> None:
    """Find the decisions that cost most, in a record's finished deals."""
    from rich.text import Text

    from kartentisch.coach.review import decisions, finished_deals
    from kartentisch.core import serialization
    from kartentisch.terminal.coaching import judge_all, show_example, show_review
    from kartentisch.terminal.presenters import presenter_for
    from kartentisch.terminal.screen import Screen

    with common.compile_notice():
        match = common.load_match(file)
    if seat is None:
        bots = match.record().get("bots", [None])
        seat = bots.index(None) if None in bots else 0
    seat = whole_number(seat, "--seat", range(len(match.players)))
    made = [decision for deal in finished_deals(match) for decision in decisions(deal, seat)]
    verdicts = judge_all(made)
    if as_json:
        judged = [serialization.as_json(verdict) for verdict in verdicts]
        print(json.dumps({"game": match.game, "seat": seat, "decisions": judged}))
        return
    presenter = presenter_for(match, Screen())
    presenter.screen.say(Text(f"Review for {match.players[seat]}", "bold"))
    show_review(
        made, verdicts, presenter, lambda each: show_example(each, presenter) if show else None
    )
