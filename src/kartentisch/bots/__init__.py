"""The built-in players. A bot gets a view and nothing else."""

import os
from numbers import Integral
from typing import Literal, overload

from kartentisch.bots.levels import BOTS, BuiltInBot, ExpertBot
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import level_name
from kartentisch.core.text import quoted

MAX_EFFORT = 1_000_000


@overload
def bot(
    level: Literal["expert"], seed: int | None = None, effort: int | None = None
) -> ExpertBot: ...
@overload
def bot(level: str, seed: int | None = None, effort: int | None = None) -> BuiltInBot: ...
def bot(level: str, seed: int | None = None, effort: int | None = None) -> BuiltInBot:
    """Return a bot for either game. Its move depends on its seed and the view alone.

    `effort` is for the levels that search, and the others ignore it.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(16))
    if not isinstance(seed, Integral):
        raise BadInput("bad-value", f"a seed must be a whole number, not {quoted(seed)}")
    if effort is not None and not (isinstance(effort, Integral) and 1 <= effort <= MAX_EFFORT):
        allowed = f"a whole number from 1 to {MAX_EFFORT}"
        raise BadInput("bad-value", f"effort must be {allowed}, not {quoted(effort)}")
    return BOTS[level_name(level)](int(seed), effort)
