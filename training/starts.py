"""The house rules, standings and players with which training's deals start.

A batch is a set of running matches, each held as the trajectory that starts its next deal.
"""

import numpy as np

from kartentisch.core.game import Game, Opening, all_rules
from kartentisch.core.house_rules import HouseRule
from kartentisch.games.trajectory import MAX_SEATS, new_trajectory
from kartentisch.jit import Buffer
from kartentisch.search.population import POLICY_COUNT, SHARES, STYLE_COUNT, Players

WITH_HOUSE_RULES = 0.4  # The other matches follow the published rules.
RULE_CHANGED = 0.7  # This is each rule's chance in such a match.
# Some matches start from a random standing, since people reach standings that the bots do not.
IN_MID_MATCH = 0.3
ABANDONED = 0.06  # After each deal some matches are given up, or long ones would fill the batch.
ALIKE_TABLES = 0.55  # At the other tables, each seat's style is drawn by itself.
FEW_VALUES = 10  # A rule with more values than this is sampled on a logarithmic scale.


def sample_opening(game: Game, rng: np.random.Generator) -> Opening:
    """Return the start of a match with random house rules, table size and standing."""
    changed = rng.random() < WITH_HOUSE_RULES
    rules = all_rules(
        game,
        {
            name: _sample_rule(rule, rng)
            for name, rule in game.house_rules.items()
            if changed and rng.random() < RULE_CHANGED
        },
    )
    # At a large table each move matters less and is harder to learn, so it gets more deals.
    weights = np.square(game.seats)
    seats = int(rng.choice(game.seats, p=weights / weights.sum()))
    leader = int(rng.integers(seats))
    if rng.random() >= IN_MID_MATCH:
        return Opening(1, leader, game.initial_standing(rules, seats), game.deck, rules)
    limits = game.start_limits(rules)
    spread = 10 ** rng.uniform(-1.5, -0.3)
    shares = (rng.random() + spread * rng.standard_normal(seats)).clip(0, 0.999999)
    standing = tuple(limits.standing[int(share * len(limits.standing))] for share in shares)
    number = limits.number[int(rng.integers(len(limits.number)))]
    counts = limits.deals_scored
    scored = tuple(rng.choice(counts[:FEW_VALUES], seats).tolist()) if counts else ()
    return Opening(number, leader, standing, game.deck, rules, scored)


def _sample_rule(rule: HouseRule, rng: np.random.Generator) -> int:
    if len(rule.allowed) <= FEW_VALUES:
        return int(rng.choice(rule.allowed))
    return int(np.exp(rng.uniform(np.log(max(1, rule.allowed.start)), np.log(rule.allowed.stop))))


def sample_starts(game: Game, count: int, rng: np.random.Generator) -> Buffer:
    """Return a batch of new matches."""
    return np.stack([new_trajectory(sample_opening(game, rng)) for _ in range(count)])


def sample_tables(count: int, rng: np.random.Generator) -> Players:
    """Return tables of players from the population."""
    styles = rng.choice(STYLE_COUNT, (count, MAX_SEATS), p=SHARES)
    styles = np.where(rng.random((count, 1)) < ALIKE_TABLES, styles[:, :1], styles)
    return styles + STYLE_COUNT * rng.integers(POLICY_COUNT, size=(count, 1))


def renewed(game: Game, starts: Buffer, ended: np.ndarray, rng: np.random.Generator) -> Buffer:
    """Return the batch with a new match in place of each that has ended or is given up."""
    starts = starts.copy()
    for row in np.flatnonzero(ended | (rng.random(len(starts)) < ABANDONED)):
        starts[row] = new_trajectory(sample_opening(game, rng))
    return starts
