"""Playing a match's running deal to its end in compiled code, for bots that search."""

from collections.abc import Sequence

import numpy as np

from kartentisch.bots.levels import shares_by_habit
from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.levels import level_name
from kartentisch.core.text import quoted
from kartentisch.games.kernels import load_kernels
from kartentisch.jit import specialize
from kartentisch.match import shuffle
from kartentisch.match.match import Match, state_of
from kartentisch.search.determinization import own_scratch
from kartentisch.search.levels import RANDOM_LEVEL, play_out
from kartentisch.search.weights import shipped_networks


def rollout(
    match: Match, bots: str | Sequence[str] = "strong", seed: int | None = None
) -> tuple[int, ...]:
    """Let bots finish a copy of the running deal, and return each seat's penalty.

    `bots` is one level for all seats, or one for each. `expert` is not among them.
    """
    if not isinstance(match, Match):
        raise BadInput("bad-value", f"rollout needs a Match, not {quoted(match)}")
    if match.is_over:
        raise IllegalMove("match-over", "the match is over")
    name, seats = match.game, len(match.players)
    levels = [bots] * seats if isinstance(bots, str) else bots
    if not isinstance(levels, Sequence) or len(levels) != seats:
        given = len(levels) if isinstance(levels, Sequence) else quoted(bots)
        raise BadInput("bad-value", f"bots must be a level or {seats} of them, not {given}")
    shares = np.array([_share(level_name(level), name) for level in levels])
    rng, penalties = np.array([shuffle.compiled_seed(shuffle.new_key(seed))]), np.zeros(seats, int)
    deal, scratch = state_of(match).position.buffer.copy(), own_scratch(name)
    compiled = specialize(play_out, load_kernels(name))
    compiled(shipped_networks(name), shares, deal, scratch, rng, penalties)
    return tuple(penalties.tolist())


def _share(level: str, game: str) -> float:
    if level == "expert":
        raise BadInput("bad-value", "expert makes rollouts itself, and cannot play in one")
    return RANDOM_LEVEL if level == "random" else shares_by_habit(game)[level]
