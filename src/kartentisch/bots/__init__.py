"""The built-in players. A bot gets a view and nothing else."""

import os
from numbers import Integral
from pathlib import Path
from typing import Literal, overload

from kartentisch.bots.levels import BOTS, BuiltInBot, ExpertBot, NetworkBot, StrongBot
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import level_name
from kartentisch.core.text import quoted

MAX_EFFORT = 1_000_000
FilePath = str | os.PathLike[str]


@overload
def bot(
    level: Literal["expert"],
    seed: int | None = None,
    effort: int | None = None,
    weights: FilePath | None = None,
) -> ExpertBot: ...
@overload
def bot(
    level: Literal["strong"],
    seed: int | None = None,
    effort: int | None = None,
    weights: FilePath | None = None,
) -> StrongBot: ...
@overload
def bot(
    level: str, seed: int | None = None, effort: int | None = None, weights: FilePath | None = None
) -> BuiltInBot: ...
def bot(
    level: str, seed: int | None = None, effort: int | None = None, weights: FilePath | None = None
) -> BuiltInBot:
    """Return a bot for either game. Its move depends on its seed and the view alone.

    `effort` is for the levels that search, and the others ignore it. `weights` names a file that
    training wrote, for a level that uses the networks. Such a bot plays only that file's game.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(16))
    if not isinstance(seed, Integral):
        raise BadInput("bad-value", f"a seed must be a whole number, not {quoted(seed)}")
    if effort is not None and not (isinstance(effort, Integral) and 1 <= effort <= MAX_EFFORT):
        allowed = f"a whole number from 1 to {MAX_EFFORT}"
        raise BadInput("bad-value", f"effort must be {allowed}, not {quoted(effort)}")
    kind = BOTS[level_name(level)]
    if weights is None:
        return kind(int(seed), effort)
    if not isinstance(weights, str | os.PathLike):
        raise BadInput("bad-value", f"weights must be a file's path, not {quoted(weights)}")
    if not issubclass(kind, NetworkBot):
        raise BadInput("bad-value", f"the level {kind.level} has no weights")
    from kartentisch.search.weights import open_weights

    return kind(int(seed), effort, open_weights(Path(weights)))
