"""Reinforcement learning: batches of deals, adapters, and bots made of policies.

The names in `__all__` are public. Submodules are private and may change.
"""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING

from kartentisch.core.errors import missing_extra
from kartentisch.rl.vector import VectorEnv
from kartentisch.rl.views import actions, as_bot, observe

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = ["VectorEnv", "actions", "aec_env", "as_bot", "observe", "register_openspiel"]


def aec_env(
    game: str,
    players: int | None = None,
    *,
    whole_match: bool = False,
    rules: Mapping[str, int] | None = None,
    render_mode: str | None = None,
    version: int = 1,
) -> "AECEnv":
    """Return a PettingZoo environment, whose episode is one deal or a whole match."""
    if not find_spec("pettingzoo"):
        raise missing_extra("aec_env", "pettingzoo")
    from kartentisch.rl.aec import make_env

    return make_env(game, players, whole_match, rules, render_mode, version)


def register_openspiel() -> None:
    """Let `pyspiel.load_game` find `python_kalter_schlag` and `python_krass_kariert`."""
    if not find_spec("pyspiel"):
        raise missing_extra("register_openspiel", "openspiel")
    from kartentisch.rl.openspiel import register

    register()
