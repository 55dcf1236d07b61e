"""The population of players that sit in the other seats of a rollout.

A player has a *style*, and one of the policies of `Networks`. Compiled code knows it as one number.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import DealState, FloatArray, game
from kartentisch.jit import kernel, template
from kartentisch.jit.rng import Rng, random_fraction
from kartentisch.search.network import POLICIES, Networks, Scorer, Scratch, score_moves

Players = NDArray[np.int64]  # The last axis is the seat.


class Style(NamedTuple):
    """How a player chooses. The moves that are neither by habit nor at random are the policy's."""

    by_habit: float  # This share follows the rules of thumb of `casual`.
    at_random: float
    share: float  # of the population


# The best come first. The model of beliefs knows a style by its index, so a change here calls for
# training it again.
STYLES = {
    "strong": Style(0.0, 0.0, 0.38),
    "noisy strong": Style(0.0, 0.1, 0.08),
    "skilled": Style(0.55, 0.0, 0.12),
    "noisy skilled": Style(0.5, 0.1, 0.08),
    "casual": Style(1.0, 0.0, 0.14),
    "noisy casual": Style(0.9, 0.1, 0.08),
    "random": Style(0.0, 1.0, 0.12),
}
STYLE_COUNT, POLICY_COUNT = len(STYLES), len(POLICIES)
BY_HABIT, AT_RANDOM, SHARES = zip(*STYLES.values(), strict=True)
STRONG = 0  # This player makes the best move of the newest policy.
RANDOM = STYLE_COUNT - 1
ALIKE = 0.8  # At this share of the tables, all the others have the same style.


def likely_styles(rng: np.random.Generator, tables: int, evidence: FloatArray) -> Players:
    """Return styles for some seats, given the log-likelihood of each seat's moves by style.

    This is a systematic sample of the posterior. The tables that play worst come last.
    """
    styles = np.indices([STYLE_COUNT] * len(evidence)).reshape(len(evidence), -1).T
    styles = styles[np.argsort(styles.sum(axis=1), kind="stable")]
    shares, alike = np.take(SHARES, styles), (styles == styles[:, :1]).all(axis=1)
    prior = ALIKE * alike * shares[:, 0] + (1 - ALIKE) * shares.prod(axis=1)
    logs = np.take_along_axis(evidence.T, styles, axis=0).sum(axis=1)
    below = (prior * np.exp(logs - logs.max())).cumsum()
    points = (np.arange(tables) + rng.random()) / tables
    return np.array(styles[np.searchsorted(below[:-1], points * below[-1])])


@kernel
def policy_of(networks: Networks, player: int) -> Scorer:
    """Return the player's policy."""
    if player < STYLE_COUNT:
        return networks.policy
    return networks.earlier if player < 2 * STYLE_COUNT else networks.earliest


@template
def choose(
    networks: Networks, player: int, deal: DealState, count: int, scratch: Scratch, rng: Rng
) -> int:
    """Return the index of the player's move in `scratch.moves`."""
    # A forced move draws a number too, so that two rollouts of one deal stay in step.
    point, style = random_fraction(rng), player % STYLE_COUNT
    if count == 1:
        return 0
    if point < AT_RANDOM[style]:
        return int(point / AT_RANDOM[style] * count)
    if 1 - point < BY_HABIT[style]:
        return game.move_by_habit(deal, scratch.moves, count, scratch.game_scratch)
    return score_moves(policy_of(networks, player), deal, count, scratch)
