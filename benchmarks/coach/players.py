"""The players that the coach's benchmarks simulate: the levels, and some that play unlike them."""

import random
from functools import partial

import numpy as np

import kartentisch as kt
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.principles.principle import preferred
from kartentisch.games.kernels import cost

SEATS, FEW_CARDS = 4, 5


def by_principles(principles, seed, view):
    """Choose at random among the moves that the principles leave."""
    moves = preferred(principles, view)
    return moves[hash((seed, len(view.history))) % len(moves)]


def _slipping(level, share, seed, view):
    slips = random.Random(f"{seed} {len(view.history)}").random() < share
    return kt.bot("random" if slips else level, seed).choose(view)


def _by_stage(early, late, seed, view):
    return kt.bot(early if len(view.hand) > FEW_CARDS else late, seed).choose(view)


def _by_role(leading, following, seed, view):
    return kt.bot(following if view.trick else leading, seed).choose(view)


def _moody(good, bad, seed, view):
    return kt.bot(good if seed // SEATS % 2 else bad, seed).choose(view)


def _second_guessing(share, seed, view):
    policy = kt.bot("strong").policy(view)
    doubts = random.Random(f"{seed} {len(view.history)}").random() < share
    return sorted(policy, key=policy.get)[-2 if doubts and len(policy) > 1 else -1]


def _tiring(seed, view):
    return _slipping("strong", 0.5 * (len(view.hand) <= FEW_CARDS), seed, view)


def _nervous(seed, view):
    return _slipping("skilled", 0.5 * (not view.trick), seed, view)


STRANGERS = {
    "principled": lambda seed, view: by_principles(PRINCIPLES[view.game], seed, view),
    "hasty": partial(_slipping, "strong", 0.15),
    "careless": partial(_slipping, "casual", 0.2),
    "opener": partial(_by_stage, "strong", "casual"),
    "finisher": partial(_by_stage, "casual", "strong"),
    "leader": partial(_by_role, "strong", "casual"),
    "follower": partial(_by_role, "casual", "strong"),
    "erratic": partial(_slipping, "strong", 0.4),
    "distracted": partial(_slipping, "skilled", 0.1),
    "moody": partial(_moody, "strong", "casual"),
    "doubting": partial(_second_guessing, 0.5),
    "tiring": _tiring,
    "nervous": _nervous,
    "novice": partial(_slipping, "casual", 0.5),
    "sloppy": partial(_slipping, "strong", 0.25),
    "half-taught": lambda seed, view: by_principles(PRINCIPLES[view.game][:4], seed, view),
    # Schlag's cap and the interval's least margin were chosen without those below.
    "unsure": partial(_second_guessing, 0.2),
    "clumsy": partial(_slipping, "skilled", 0.3),
    "streaky": partial(_moody, "strong", "random"),
    "waking": partial(_by_stage, "random", "strong"),
    "fading": partial(_by_stage, "strong", "skilled"),
    "blind-leader": partial(_by_role, "random", "strong"),
    "blind-follower": partial(_by_role, "strong", "random"),
    "late-taught": lambda seed, view: by_principles(PRINCIPLES[view.game][3:], seed, view),
}


def player(name, seed):
    """Return the function with which a level or a stranger chooses its move."""
    return partial(STRANGERS[name], seed) if name in STRANGERS else kt.bot(name, seed).choose


def play_on(match, seat, choose, opponent):
    """Play the first deal to its end, and return what it has cost the seat."""
    before = match.view(None).standing
    while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
        match.play(choose(view) if view.seat == seat else opponent.choose(view))
    penalties = np.abs(np.subtract(view.standing, before))
    return cost(penalties[seat], penalties.sum(), SEATS)
