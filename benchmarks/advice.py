"""Derive "How to play well" from simulated deals: python -m benchmarks.advice [SHARE]

Each experiment plays the same cards with and without one choice, and `strong` makes all other
moves. The script rewrites the page's tables and its chart. SHARE scales the number of deals.
"""

import copy
import re
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from kartentisch import rl
from kartentisch.games.kernels import game
from kartentisch.games.krass_kariert.ai import observation as kariert
from kartentisch.games.krass_kariert.ai.hands import best_with, copy_hand
from kartentisch.games.krass_kariert.engine.combinations import KIND_STEP, STRENGTH
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.jit import aligned_buffer, specialize, template
from kartentisch.rl.batch import write_step
from kartentisch.search.network import Scratch, as_networks, as_scratch, score_moves
from kartentisch.search.weights import shipped_networks

PAGE = Path(__file__).parents[1] / "docs/strategy.md"
SCHLAG, KARIERT, SEATS, ENVS = "kalter-schlag", "krass-kariert", 4, 2000
CALL = 32  # A Schlag action plus this doubles.
LOW_CARDS = [7 * suit + rank for suit in range(4) for rank in (0, 1)]  # the sevens and eights
JACKS = [28, 29, 30, 31]


class Table(NamedTuple):
    """Paired differences, by a row's and a column's label."""

    title: str
    unit: str
    cells: dict[str, dict[str, np.ndarray]]


class Simulator:
    """Makes batches, plays their deals out, and counts those."""

    def __init__(self):
        self.deals = self._seed = 0

    def batches(self, name, count):
        for _ in range(max(1, round(count))):
            self._seed += 1
            yield rl.VectorEnv(name, SEATS, ENVS, self._seed, copy=False)

    def costs(self, env, actions, counted=None):
        """Make these moves in a copy, play on, and return each counted deal's cost by seat."""
        env, costs = copy.deepcopy(env), np.zeros((env.num_envs, SEATS))
        running = np.ones(env.num_envs, bool) if counted is None else counted.copy()
        self.deals += int(running.sum())
        while True:
            step = env.step(actions)
            costs[running & step.done] = -step.rewards[running & step.done]
            running &= ~step.done
            if not running.any():
                return costs
            actions = strong_where(env, running)


def strong_where(env, wanted):
    """Return `strong`'s actions. The deals that nobody needs get any, which saves time."""
    counts = env._batch.counts
    kept, counts[~wanted] = counts[~wanted], 1
    actions = env.bot_actions("strong")
    counts[~wanted] = kept
    return actions


def doubling(simulator, batches):
    """A seat plays the same card to the first trick, with a call and without."""
    found = []
    for number, env in enumerate(simulator.batches(SCHLAG, batches)):
        step = env.reset()
        for _ in range(number % SEATS):
            step = env.step(env.bot_actions("strong"))
        hands, cards = step.observations[:, :CALL], env.bot_actions("strong") % CALL
        extra = simulator.costs(env, cards + CALL) - simulator.costs(env, cards)
        own = extra[np.arange(ENVS), step.seats]
        found.append((hands[:, LOW_CARDS].sum(1), hands[:, JACKS].sum(1), own))
    low, jacks, extra = map(np.concatenate, zip(*found, strict=True))
    rows = {"0": low == 0, "1": low == 1, "2": low == 2, "3": low == 3, "4 or more": low >= 4}
    columns = {"no jack": jacks == 0, "one jack": jacks == 1, "more jacks": jacks > 1}
    return Table("Sevens and eights", "Cost of doubling, in points", split(extra, rows, columns))


@template
def _hand_the_lead_to(batch, step, leader):
    for env in range(len(batch.deals)):
        deal = game.as_deal(batch.deals[env])
        game.deal_cards(deal, batch.decks[env], leader)
        batch.counts[env] = game.list_moves(deal, batch.moves[env])
        write_step(batch, step, env)


def lead(simulator, name, batches):
    """The same cards are played once with each seat as the leader."""
    found = []
    for env in simulator.batches(name, batches):
        by_leader = []
        for leader in range(SEATS):
            specialize(_hand_the_lead_to, env._kernels)(env._batch, env._step, leader)
            by_leader.append(np.roll(simulator.costs(env, env.bot_actions("strong")), -leader, 1))
        found.append(np.mean(by_leader, axis=0))
    places = ("leads", "second", "third", "last")
    return dict(zip(places, np.concatenate(found).T, strict=True))


@template
def _best_play_and_reserve(batch, networks, scratch_buffer, out):
    """Write the policy's best action of each kind, the play's kind, and what the reserve makes."""
    scratch = as_scratch(scratch_buffer)
    for env in range(len(out)):
        deal, count, play, reserve = game.as_deal(batch.deals[env]), batch.counts[env], -1, -1
        for index in range(count):
            scratch.moves[index] = batch.moves[env, index]
        score_moves(as_networks(networks).policy, deal, count, scratch)
        for index in range(count):
            opcode, score = decode_move(scratch.moves[index])[0], scratch.scores[index]
            if opcode < TAKE_RESERVE and (play < 0 or score > scratch.scores[play]):
                play = index
            if TAKE_RESERVE <= opcode < PLACE and (reserve < 0 or score > scratch.scores[reserve]):
                reserve = index
        if min(play, reserve) >= 0:
            card = decode_move(scratch.moves[reserve])[0] - TAKE_RESERVE
            size = copy_hand(deal, deal.turn, scratch.game_scratch)
            out[env, 0], out[env, 1] = batch.actions[env, play], batch.actions[env, reserve]
            out[env, 2] = STRENGTH[decode_move(scratch.moves[play])[0]] // KIND_STEP
            out[env, 3] = best_with(scratch.game_scratch, size, card) // KIND_STEP


def reserves(simulator, batches):
    """A seat that could play, and has both reserves, makes its best play or takes its best one."""
    found = []
    for number, env in enumerate(simulator.batches(KARIERT, batches)):
        step, is_first_deal = env.reset(), np.ones(ENVS, bool)
        for _ in range((1, 2, 3, 5, 6, 7)[number % 6]):
            step = env.step(env.bot_actions("strong"))
            is_first_deal &= ~step.done
        choices = np.full((ENVS, 4), -1)
        specialize(_best_play_and_reserve, env._kernels)(
            env._batch, shipped_networks(KARIERT), aligned_buffer(Scratch), choices
        )
        own_reserves = step.observations[:, kariert.BLOCKS + kariert.RESERVE_CARDS :]
        has_both = own_reserves[:, : 2 * kariert.FACES].sum(1) == 2
        free, other = is_first_deal & has_both & (choices[:, 0] >= 0), env.random_actions()
        played, took = (
            simulator.costs(env, np.where(free, choices[:, column], other), free)
            for column in (0, 1)
        )
        found.append(np.c_[(took - played)[np.arange(ENVS), step.seats], choices[:, 2:]][free])
    extra, spent, made = np.concatenate(found).T
    rows = {
        "nothing": made <= 1,
        "straight of two": made == 2,
        "pair": made == 3,
        "three cards, or a Stop": made >= 4,
    }
    columns = {
        "instead of a single card": spent == 1,
        "instead of two cards": (spent == 2) | (spent == 3),
        "instead of three, a Stop or a Draw": (spent >= 4) | (spent == 0),
    }
    unit = "Cost of the reserve, in lost deals per 100"
    return Table("The reserve can make", unit, split(as_lost_deals(extra), rows, columns))


def as_lost_deals(costs):
    """A deal that one seat loses is also one that the others do not, and a cost counts both."""
    return 100 * costs * (SEATS - 1) / SEATS


def split(values, rows, columns):
    return {
        row: {column: values[in_row & in_column] for column, in_column in columns.items()}
        for row, in_row in rows.items()
    }


def estimate(values):
    """Return the mean, and the half-width of its 95% interval."""
    return values.mean(), 1.96 * values.std(ddof=1) / len(values) ** 0.5


def as_markdown(table):
    def cell(values):
        return "{:+.1f} ± {:.1f}".format(*estimate(values)).replace("-", "−")

    columns = list(next(iter(table.cells.values())))
    lines = [[table.title, *columns], ["---"] * (1 + len(columns))]
    lines += [[row, *map(cell, cells.values())] for row, cells in table.cells.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def draw(table, path):
    figure = Figure(figsize=(7, 3.4), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(table.cells))
    columns = next(iter(table.cells.values()))
    for shift, (column, colour) in enumerate(
        zip(columns, ("#1c5a45", "#7fa695", "#c9c0aa"), strict=True), -1
    ):
        means, margins = np.array([estimate(row[column]) for row in table.cells.values()]).T
        axes.bar(places + 0.27 * shift, means, 0.25, yerr=margins, label=column, color=colour)
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set(xticks=places, xticklabels=list(table.cells), xlabel=table.title, title=table.unit)
    axes.legend(frameon=False)
    figure.savefig(path, dpi=100)


def experiments(simulator, share):
    tables = {"doubling": doubling(simulator, 140 * share)}
    schlag, chips = lead(simulator, SCHLAG, 50 * share), lead(simulator, KARIERT, 2 * share)
    cells = {
        "Kalter Schlag, in points": schlag,
        "Krass Kariert, in lost deals per 100": {at: as_lost_deals(chips[at]) for at in chips},
    }
    return tables | {"lead": Table("", "", cells), "reserves": reserves(simulator, 18 * share)}


def main(share=1.0, page=PAGE):
    simulator, text = Simulator(), page.read_text("utf-8")
    tables = experiments(simulator, float(share))
    parts = {name: as_markdown(table) for name, table in tables.items()}
    parts["deals"] = f"All numbers come from {simulator.deals:,} simulated deals with four players."
    for name, part in parts.items():
        text = re.sub(
            rf"(<!-- {name} -->\n).*?(\n<!-- end -->)", rf"\1{part}\n\2", text, flags=re.S
        )
    page.write_text(text, "utf-8")
    for name in ("doubling", "reserves"):
        draw(tables[name], page.with_name(f"{name}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
