"""The command `kartentisch arena`."""

import json
import secrets
from typing import Annotated

import typer

from kartentisch.cli import common
from kartentisch.core.text import printable
from kartentisch.core.values import Json


def arena(
    game: common.GameArgument,
    tested: Annotated[str, typer.Argument(metavar="BOT", help=f"Tested: {common.BOT_HELP}")],
    opponent: Annotated[str, typer.Argument(metavar="BOT", help="In all other seats.")],
    players: common.PlayersOption = common.DEFAULT_SEATS,
    deals: common.DealsOption = None,
    matches: common.MatchesOption = None,
    rule: common.RuleOption = None,
    effort: common.EffortOption = None,
    seed: common.SeedOption = None,
    as_json: common.JsonOption = False,
    plot: common.PlotOption = None,
    scheduler: common.SchedulerOption = None,
    time_limit: common.TimeLimitOption = None,
) -> None:
    """Measure a bot against copies of another, replaying each deal with it in each seat."""
    common.check_outputs(plot)
    from kartentisch.arena import run
    from kartentisch.arena.sets import Contest
    from kartentisch.bots.loading import BotFault, bot_maker
    from kartentisch.core.game import all_rules
    from kartentisch.games import load_game
    from kartentisch.match.header import rule_overrides
    from kartentisch.match.players import player_names
    from kartentisch.terminal.progress import progress_bar

    found = load_game(game)
    seats = len(player_names(found, players))
    sets = run.set_count(deals, matches)
    seed = secrets.randbelow(10**9) if seed is None else seed
    makers = bot_maker(tested, effort, time_limit), bot_maker(opponent, effort, time_limit)
    rules = all_rules(found, rule_overrides(found, common.house_rules(rule)))
    contest = Contest(found.name, seats, *makers, seed, matches is not None, rules)
    title = printable(f"{tested} among {seats - 1} {opponent}, {found.title}")
    common.compile_bots(found.name, (tested, opponent))  # The workers then find it in the cache.
    try:
        with progress_bar(sets) as advance, common.compile_notice():
            results = run.run(contest, sets, scheduler, advance)
    except BotFault as fault:
        raise common.with_record(fault) from None
    report = run.report(contest, results)
    print(json.dumps(report) if as_json else _in_words(title, report))
    if plot:
        from kartentisch.arena.plot import plot as draw

        draw(results, seats, title, plot)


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
