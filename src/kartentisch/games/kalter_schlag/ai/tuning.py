"""The search's estimates for Kalter Schlag. `games.kernels.Kernels` explains each."""

import numpy as np

from kartentisch.games.kalter_schlag.engine.scoring import call_multiplier
from kartentisch.games.kalter_schlag.engine.state import SchlagDeal
from kartentisch.games.kalter_schlag.view import SchlagView
from kartentisch.games.kernels import FloatArray
from kartentisch.jit import kernel

SEATS_REDEALT = 2
HORIZON = 0
USUAL_COST = 40
USUAL_PENALTY = 250  # It is this high among players who double as often as they should.


@kernel
def stake(deal: SchlagDeal) -> float:
    """Each call doubles what is at stake."""
    return USUAL_COST * call_multiplier(deal)


def lives(view: SchlagView, penalties: FloatArray) -> FloatArray:
    """Return how many usual penalties each seat is away from the limit."""
    left = view.limit - np.array(view.standing) - penalties
    return np.where(left > 0, left / USUAL_PENALTY, -1)
