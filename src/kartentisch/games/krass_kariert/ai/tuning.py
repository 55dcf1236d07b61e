"""The search's settings for Krass Kariert. `games.kernels.Kernels` explains each."""

from kartentisch.games.kernels import Prior
from kartentisch.games.krass_kariert.engine.state import KariertDeal
from kartentisch.jit import kernel

# A deal is either lost or not, so its outcome alone is noisy. Much earlier than this, the critic's
# own errors outweigh what it saves.
HORIZON = 10
STEPS_PER_SAMPLE = 16
DOUBT = 0.0
RARE_SWING = 1.0
PRIOR = Prior(per_logit=0.008, deviation=0.025)
BASE_REWARD_SCALE = 0.5


@kernel
def reward_scale(deal: KariertDeal) -> float:
    """The scale is constant, since a lost deal always costs the same."""
    return BASE_REWARD_SCALE
