"""The command `kartentisch analyse`."""

import json
from typing import Annotated

import typer

from kartentisch.cli import common
from kartentisch.core.errors import BadRecord


def analyse(
    file: common.RecordArgument,
    seat: Annotated[int, typer.Option(metavar="N", help="Whose view to take, from 0.")],
    move: Annotated[
        int | None,
        typer.Option(metavar="M", help="Take the position before the last deal's M-th move."),
    ] = None,
    effort: common.EffortOption = None,
    as_json: common.JsonOption = False,
) -> None:
    """Rate the moves at a record's end, and guess the unseen cards. Other hands may be null."""
    from kartentisch.bots import bot
    from kartentisch.bots.levels import informed
    from kartentisch.match import files
    from kartentisch.match.match import Match
    from kartentisch.match.unknown_cards import read_for_seat
    from kartentisch.terminal.analysis import show_analysis
    from kartentisch.terminal.presenters import presenter_for
    from kartentisch.terminal.screen import Screen

    expert = bot("expert", 0, effort)
    with common.compile_notice():
        try:
            state, view, known, is_whole = read_for_seat(files.read_file(file), seat, move)
        except BadRecord as error:
            raise BadRecord(error.code, f"{file}: {error}") from None
        expert = informed(expert, known)
        values, beliefs = expert.values(view) if view.legal_moves else (), expert.beliefs(view)
    if as_json:
        report = {"game": view.game, "seat": view.seat, "turn": view.turn}
        print(json.dumps(report | {"values": [v.to_json() for v in values], "beliefs": beliefs}))
    else:
        presenter = presenter_for(Match._from_state(state), Screen())
        if known:
            presenter.screen.say(f"Known from the record: {known}.")
        if is_whole:
            presenter.screen.say(
                "The record has every card. This uses only what the seat could see."
            )
        show_analysis(view, values, beliefs, presenter)
