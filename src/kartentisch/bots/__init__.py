"""The built-in players. A bot gets a view and nothing else."""

import os
from numbers import Integral

from kartentisch.bots.levels import BOTS, BuiltInBot
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import level_name
from kartentisch.core.text import quoted


def bot(level: str, seed: int | None = None, effort: int | None = None) -> BuiltInBot:
    """A bot for either game. Its move depends on its seed and the view alone.

    `effort` is for the levels that search; the others ignore it.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(16))
    if not isinstance(seed, Integral):
        raise BadInput("bad-value", f"a seed must be a whole number, not {quoted(seed)}")
    if effort is not None and (not isinstance(effort, Integral) or effort < 1):
        raise BadInput("bad-value", f"effort must be a whole number from 1, not {quoted(effort)}")
    return BOTS[level_name(level)](int(seed), effort)
