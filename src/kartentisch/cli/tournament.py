"""The command `kartentisch tournament`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.cli import common, contest
from kartentisch.cli.spreadsheet import write_csv
from kartentisch.core.text import printable
from kartentisch.core.values import Json

_ANSWERS = {
    "better": "{0} is better than {1}.",
    "not-better": "{0} is not {2:g}% better than {1}.",
    "undecided": "It is still open whether {0} is better than {1}.",
}


@contest.with_options
def tournament(
    options: contest.Options,
    game: common.GameArgument,
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=common.BOT_HELP)],
    sprt: Annotated[
        float | None,
        typer.Option(
            metavar="PERCENT",
            help="Stop once it is clear whether the first bot is this much better than the second.",
        ),
    ] = None,
    csv_file: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", help="Write each seat's row to a new file."),
    ] = None,
) -> None:
    """Rate several bots at mixed tables, replaying each deal with each of them in each seat."""
    contest.check_outputs(options.plot, csv_file)
    from kartentisch.arena import run, tournaments
    from kartentisch.arena.ratings import SequentialTest
    from kartentisch.bots.loading import bot_maker
    from kartentisch.games import load_game

    sets = run.set_count(options.deals, options.matches)
    test = None if sprt is None else SequentialTest(sprt)
    makers = {
        name: bot_maker(spec, options.effort, options.time_limit)
        for name, spec in _named(bots).items()
    }
    rules, whole_matches = common.house_rules(options.rule), options.matches is not None
    planned = tournaments.plan(game, makers, options.players, whole_matches, rules, options.seed)
    with contest.playing(planned.game, bots, sets) as advance:
        results = tournaments.play(planned, sets, options.scheduler, advance, test)
    standings = tournaments.standings(planned, results)
    kind = "matches" if planned.whole_matches else "deals"
    title = f"{load_game(game).title}, {planned.players} players, {len(results)} {kind}"
    if options.as_json:
        report: Json = {key: getattr(planned, key) for key in ("game", "players", "seed", "rules")}
        report[kind] = len(results)
        report["ratings"] = {name: each._asdict() for name, each in standings.ratings.items()}
        print(json.dumps(report | ({"sprt": test.answer} if test else {})))
    else:
        print(f"{title}, each once in every seat (seed {planned.seed})")
        for name, (rating, low, high) in standings.ratings.items():
            print(f"  {rating:5.0f}  (95%: {low:4.0f} to {high:4.0f})  {name}")
        if test:
            print(_ANSWERS[test.answer].format(*[*makers][:2], sprt))
    if csv_file:
        write_csv(standings.rows, csv_file)
    if options.plot:
        from kartentisch.arena.plot import plot_ratings

        plot_ratings(standings.ratings, title, options.plot)


def _named(specs: list[str]) -> dict[str, str]:
    """Name each bot by its BOT, with a number if that comes again."""
    named, seen = {}, Counter[str]()
    for spec in specs:
        seen[name := printable(spec)] += 1
        named[f"{name} ({seen[name]})" if seen[name] > 1 else name] = spec
    return named
