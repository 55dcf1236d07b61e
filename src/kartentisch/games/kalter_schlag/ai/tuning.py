"""The search's settings for Kalter Schlag. `games.kernels.Kernels` explains each."""

from kartentisch.games.kalter_schlag.ai.standing import expected_calls
from kartentisch.games.kalter_schlag.engine.state import SchlagDeal
from kartentisch.games.kernels import Prior
from kartentisch.jit import kernel

HORIZON = 0
STEPS_PER_SAMPLE = 4
DOUBT = 0.25
RARE_SWING = 3.0
PRIOR = Prior(per_logit=0.03, deviation=0.04)
BASE_REWARD_SCALE = 50


@kernel
def reward_scale(deal: SchlagDeal) -> float:
    """Each call doubles the penalties, and so the scale."""
    return BASE_REWARD_SCALE << expected_calls(deal)
