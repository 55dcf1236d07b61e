"""The search's estimates for Kalter Schlag. `games.kernels.Kernels` explains each."""

import numpy as np

from kartentisch.games.kalter_schlag.engine.scoring import call_multiplier
from kartentisch.games.kalter_schlag.engine.state import SchlagDeal
from kartentisch.games.kalter_schlag.view import SchlagView
from kartentisch.games.kernels import FloatArray
from kartentisch.jit import kernel

SEATS_REDEALT = 2
HORIZON = 0
BASE_REWARD_SCALE = 40
TYPICAL_PENALTY = 250  # It is this high among players who double as often as they should.


@kernel
def reward_scale(deal: SchlagDeal) -> float:
    """Each call doubles the penalties, and so the scale."""
    return BASE_REWARD_SCALE * call_multiplier(deal)


def lives(view: SchlagView, penalties: FloatArray) -> FloatArray:
    """Return how many typical penalties each seat is away from the limit."""
    left = view.limit - np.array(view.standing) - penalties
    return np.where(left > 0, left / TYPICAL_PENALTY, -1)
