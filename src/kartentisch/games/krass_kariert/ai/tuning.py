"""The search's estimates for Krass Kariert. `games.kernels.Kernels` explains each."""

import numpy as np

from kartentisch.games.kernels import FloatArray
from kartentisch.games.krass_kariert.engine.state import KariertDeal
from kartentisch.games.krass_kariert.view import KariertView
from kartentisch.jit import kernel

SEATS_REDEALT = 1  # One hand can swap cards with the pile.
HORIZON = 6  # A deal is either lost or not, so playing to its end would give mostly noise.
BASE_REWARD_SCALE = 0.5


@kernel
def reward_scale(deal: KariertDeal) -> float:
    """The scale is constant, since a lost deal always costs the same."""
    return BASE_REWARD_SCALE


def lives(view: KariertView, penalties: FloatArray) -> FloatArray:
    """Return the chips that each seat has left."""
    chips: FloatArray = np.array(view.standing, float)
    return chips - penalties
