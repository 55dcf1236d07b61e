"""The coach's settings, of which each game has its own."""

from typing import NamedTuple


class Tuning(NamedTuple):
    """How hard the judge looks at one game, and how much its costs weigh."""

    notable_cost: float  # A review should find every mistake that costs this much.
    max_regret: float  # No decision counts for more in a deal's cost.
    plain_scale: float  # This is the reward scale of a deal without calls.
    search_effort: int
    samples: int  # So many deals are played out before any chance is stated.
    max_samples: int
