"""The command `kartentisch review`."""

import json
from concurrent.futures import ThreadPoolExecutor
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
) -> None:
    """Find the decisions that cost most, in a record's finished deals."""
    from kartentisch.arena.workers import cores
    from kartentisch.coach.review import decisions, evaluate_decision, finished_deals
    from kartentisch.core import serialization
    from kartentisch.terminal.coaching import show_review
    from kartentisch.terminal.progress import progress_bar
    from kartentisch.terminal.screen import Screen

    with common.compile_notice():
        match = common.load_match(file)
    if seat is None:
        bots = match.record().get("bots", [None])
        seat = bots.index(None) if None in bots else 0
    seat = whole_number(seat, "--seat", range(len(match.players)))
    made = [decision for deal in finished_deals(match) for decision in decisions(deal, seat)]
    if made:
        common.compile_bots(match.game, ["expert"])
    verdicts = []
    with progress_bar(len(made)) as advance, ThreadPoolExecutor(cores()) as threads:
        for verdict in threads.map(evaluate_decision, made):
            verdicts.append(verdict)
            advance(1)
    if as_json:
        judged = [serialization.as_json(verdict) for verdict in verdicts]
        print(json.dumps({"game": match.game, "seat": seat, "decisions": judged}))
    else:
        show_review(match, seat, list(zip(made, verdicts, strict=True)), Screen())
