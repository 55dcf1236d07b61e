"""The command `kartentisch arena`."""

import json
import secrets
from typing import Annotated

import typer

from kartentisch.cli import common, contest
from kartentisch.core.text import printable
from kartentisch.core.values import Json


@contest.with_options
def arena(
    options: contest.Options,
    game: common.GameArgument,
    tested: Annotated[str, typer.Argument(metavar="BOT", help=f"Tested: {common.BOT_HELP}")],
    opponent: Annotated[str, typer.Argument(metavar="BOT", help="In all other seats.")],
) -> None:
    """Measure a bot against copies of another, replaying each deal with it in each seat."""
    contest.check_outputs(options.plot)
    from kartentisch.arena import run
    from kartentisch.arena.sets import Contest
    from kartentisch.bots.loading import bot_maker
    from kartentisch.core.game import all_rules
    from kartentisch.games import load_game
    from kartentisch.match.header import rule_overrides
    from kartentisch.match.players import player_names

    found, specs = load_game(game), (tested, opponent)
    seats = len(player_names(found, options.players))
    sets = run.set_count(options.deals, options.matches)
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    own, other = (bot_maker(spec, options.effort, options.time_limit) for spec in specs)
    rules = all_rules(found, rule_overrides(found, common.house_rules(options.rule)))
    planned = Contest(found.name, seats, own, other, seed, options.matches is not None, rules)
    title = printable(f"{tested} among {seats - 1} {opponent}, {found.title}")
    with contest.playing(found.name, specs, sets) as advance:
        results = run.run(planned, sets, options.scheduler, advance)
    report = run.report(planned, results)
    print(json.dumps(report) if options.as_json else _in_words(title, report))
    if options.plot:
        from kartentisch.arena.plot import plot

        plot(results, seats, title, options.plot)


def _in_words(title: str, report: Json) -> str:
    def estimate(form: str, *keys: str) -> str:
        value, low, high = (
            "?" if report[key] is None else format(report[key], form) for key in keys
        )
        return f"{value}  (95%: {low} to {high})"

    kind = "matches" if "matches" in report else "deals"
    rows = {
        kind: f"{report[kind]}, each once in every seat (seed {report['seed']})",
        "house rules": ", ".join(f"{name}={value}" for name, value in report["rules"].items()),
        "penalty a deal": f"{report['penalty']:.3f}, opponents {report['opponents_penalty']:.3f}",
        "ratio": estimate(".3f", "ratio", "low", "high"),
    }
    if "lost" in report:
        rows["matches lost"] = estimate(".1%", "lost", "lost_low", "lost_high")
    lines = [f"  {name:<16}{value}" for name, value in rows.items()]
    return "\n".join([title, *lines, "A ratio of 1 is par, and lower is better."])
