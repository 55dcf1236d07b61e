"""The command `kartentisch review`."""

import json
from typing import Annotated

import typer

from kartentisch.cli import common
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadRecord


def review(
    file: common.RecordArgument,
    seat: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="The seat to review, from 0. Default: the first human, or 0."
        ),
    ] = None,
    as_json: common.JsonOption = False,
    show: Annotated[
        bool,
        typer.Option("--show", help="Play an example out after each mistake and its better move."),
    ] = False,
) -> None:
    """Find the decisions that cost most, in a record's finished deals. Other hands may be null."""
    from rich.text import Text

    from kartentisch.coach.review import decisions, finished_deals
    from kartentisch.core import serialization
    from kartentisch.match import files
    from kartentisch.match.record import read_header
    from kartentisch.match.unknown_cards import match_for_seat
    from kartentisch.terminal.coaching import judge_all, show_example, show_review
    from kartentisch.terminal.presenters import presenter_for
    from kartentisch.terminal.screen import Screen

    advice = ""
    with common.compile_notice():
        try:
            header = read_header(record := files.read_file(file))[0]
            if seat is None:
                seat = header.bots.index(None) if header.bots and None in header.bots else 0
                advice = f" (this reviews seat {seat}; --seat N chooses another)"
            seat = whole_number(seat, "--seat", range(len(header.players)))
            match = match_for_seat(record, seat)
        except BadRecord as error:
            raise BadRecord(error.code, f"{file}: {error}{advice}") from None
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
