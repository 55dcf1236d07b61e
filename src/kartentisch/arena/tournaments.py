"""Tournaments: several bots at mixed tables, on duplicate cards."""

import random
import secrets
import sys
from collections.abc import Callable, Mapping
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from kartentisch.arena import run
from kartentisch.arena.ratings import Rating, SequentialTest, ratings_of
from kartentisch.arena.run import Results
from kartentisch.arena.sets import Entrant, derived_seed, play_table
from kartentisch.bots.loading import BotMaker, bot_maker, checked_bot
from kartentisch.core.errors import BadInput
from kartentisch.core.game import all_rules
from kartentisch.core.house_rules import Rules
from kartentisch.core.text import quoted
from kartentisch.core.values import Bot, Json
from kartentisch.games import load_game
from kartentisch.games.kernels import FloatArray, cost
from kartentisch.match.header import rule_overrides
from kartentisch.match.players import player_names
from kartentisch.match.shuffle import checked_seed

MAX_BOTS = 100
# The axes of the results are the set, the rotation, the seat and these columns.
BOT, PENALTY, DEALS, LOST = COLUMNS = range(4)

Bots = Mapping[str, str | Callable[[Any], Bot]]


class Tournament(NamedTuple):
    """What is to be played."""

    game: str
    players: int
    makers: Mapping[str, BotMaker]
    seed: int
    whole_matches: bool
    rules: Rules


@dataclass(frozen=True, eq=False)
class Standings:
    """A tournament's result. `ratings` has each bot by name, the best first."""

    ratings: dict[str, Rating]
    seed: int
    _names: tuple[str, ...] = field(repr=False)
    _results: Results = field(repr=False)

    @cached_property
    def rows(self) -> list[Json]:
        """A dict for each seat of each table, which `pandas.DataFrame` reads as it is."""
        return [
            {
                "set": number,
                "rotation": rotation,
                "seat": seat,
                "bot": self._names[bot],
                "deals": deals,
                "penalty": penalty,
                "cost": cost(penalty, sum(each[PENALTY] for each in table), len(table)),
                "lost": bool(lost),
            }
            for number, tables in enumerate(self._results.tolist(), 1)
            for rotation, table in enumerate(tables)
            for seat, (bot, penalty, deals, lost) in enumerate(table)
        ]


def tournament(
    game: str,
    bots: Bots,
    *,
    players: int = 4,
    deals: int | None = None,
    matches: int | None = None,
    rules: Mapping[str, int] | None = None,
    seed: int | None = None,
) -> Standings:
    """Rate bots at mixed tables, on all cores. The same seed gives the same result.

    `bots` maps names to BOTs as on the command line, or to functions from a seed to a bot.
    """
    sets = run.set_count(deals, matches)
    planned = plan(game, bots, players, matches is not None, rules, seed)
    return standings(planned, play(planned, sets))


def plan(
    game: str, bots: Bots, players: int, whole_matches: bool, rules: object, seed: int | None
) -> Tournament:
    """Check a tournament's settings, and load its bots."""
    found = load_game(game)
    seats = len(player_names(found, players))
    if not isinstance(bots, Mapping) or not 2 <= len(bots) <= MAX_BOTS:
        raise BadInput("bad-value", f"a tournament needs 2 to {MAX_BOTS} bots, each with a name")
    makers: dict[str, BotMaker] = {}
    for name, bot in bots.items():
        if not isinstance(name, str):
            raise BadInput("bad-value", f"a bot's name must be text, not {quoted(name)}")
        makers[name] = bot_maker(bot) if isinstance(bot, str) else partial(checked_bot, name, bot)
        makers[name](0)  # A bot that cannot be made must fail now, and not in a later set.
    seed = secrets.randbelow(10**9) if seed is None else checked_seed(seed)
    named = rule_overrides(found, rules)
    return Tournament(found.name, seats, makers, seed, whole_matches, all_rules(found, named))


def lineup_of(planned: Tournament, number: int) -> list[int]:
    """Return a set's bots by seat. In as many sets as there are bots, each gets as many seats.

    In Kariert, one hopeless bot loses nearly every deal, and so hides how the others differ. The
    number of different bots at a table therefore varies, from two to as many as fit.
    """
    order = list(range(len(planned.makers)))
    cycle = number // len(order)
    random.Random(derived_seed(planned.seed, "order", cycle)).shuffle(order)
    sizes = range(min(len(order), planned.players), 1, -1)
    size = sizes[cycle % len(sizes)]
    lineup = [order[(number + seat % size) % len(order)] for seat in range(planned.players)]
    random.Random(derived_seed(planned.seed, "seats", number)).shuffle(lineup)
    return lineup


def play_sets(planned: Tournament, numbers: range) -> Results:
    """Return the results of these sets. Each depends on the tournament and its number alone."""
    entrants = [Entrant(f"the bot {quoted(name)}", make) for name, make in planned.makers.items()]
    results = np.zeros((len(numbers), planned.players, planned.players, len(COLUMNS)), np.int64)
    with redirect_stdout(sys.stderr):  # A bot that prints must not spoil the report.
        for tables, number in zip(results, numbers, strict=True):
            lineup = lineup_of(planned, number)
            for rotation, table in enumerate(tables):
                table[:, BOT] = seated = lineup[-rotation:] + lineup[:-rotation]
                outcome = play_table(planned, number, [entrants[bot] for bot in seated])
                table[:, PENALTY], table[:, DEALS] = outcome.penalties, outcome.deals
                table[list(outcome.losers), LOST] = 1
    return results


def play(
    planned: Tournament,
    sets: int,
    scheduler: str | None = None,
    progress: Callable[[int], None] = lambda _sets: None,
    test: SequentialTest | None = None,
) -> Results:
    """Play so many sets, or up to the one that decides the test of the first two bots."""
    played = []
    with closing(run.batches(partial(play_sets, planned), sets, scheduler)) as batches:
        for batch in batches:
            progress(len(batch))
            for tables, scores in zip(batch, scores_of(planned, batch), strict=True):
                played.append(tables)
                if test:
                    test.add(scores[0], scores[1])
                    if test.answer != "undecided":
                        return np.array(played)
    return np.array(played)


def scores_of(planned: Tournament, results: Results) -> FloatArray:
    """Return each bot's mean penalty in each set, or its share of lost matches."""
    totals, seats = np.zeros((2, len(results), len(planned.makers)))
    places = np.arange(len(results))[:, None, None], results[..., BOT]
    np.add.at(totals, places, results[..., LOST if planned.whole_matches else PENALTY])
    np.add.at(seats, places, 1)
    scores: FloatArray = totals / np.where(seats, seats, np.nan)
    return scores


def standings(planned: Tournament, results: Results) -> Standings:
    """Rate the bots on these results."""
    rated = zip(planned.makers, ratings_of(scores_of(planned, results)), strict=True)
    ratings = dict(sorted(rated, key=lambda each: -each[1].rating))
    return Standings(ratings, planned.seed, tuple(planned.makers), results)
