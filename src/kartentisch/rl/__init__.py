"""Reinforcement learning: batches of deals, observations, and bots made of policies.

The names in `__all__` are public. Submodules are private and may change.
"""

from kartentisch.rl.vector import VectorEnv
from kartentisch.rl.views import actions, as_bot, observe

__all__ = ["VectorEnv", "actions", "as_bot", "observe"]
