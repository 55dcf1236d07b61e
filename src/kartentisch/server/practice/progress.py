"""A player's rating, and how it has changed."""

from collections.abc import Sequence

from pydantic import BaseModel

from kartentisch.coach.rating import LEVEL_RATINGS, PlayerRating, outgrown_level, rating_of
from kartentisch.server.practice.queries import ReviewedDeal

MAX_DEALS = 2400
RECENT_DEALS = 100
MAX_PERIODS = 12
SHORTEST_PERIOD = 20  # The rating of fewer deals is mostly noise.


class Period(BaseModel):
    """Some deals in a row, the last of which was played `at` that time."""

    at: float
    rating: PlayerRating


class RatingOverTime(BaseModel):
    """`rating` covers the last hundred deals. `aided` ones had a hint or an undo, and do not count.

    `levels` has each level's rating, the weakest first. `outgrown` is the strongest of them that
    the player is clearly ahead of.
    """

    rating: PlayerRating | None
    aided: int
    periods: list[Period]
    levels: dict[str, int]
    outgrown: str | None


def rating_over_time(game: str, deals: Sequence[ReviewedDeal]) -> RatingOverTime:
    """Sum up a player's reviewed deals, which are given the oldest first."""
    unaided = [deal for deal in deals if not deal.aided]
    rating = _rated(game, unaided[-RECENT_DEALS:]) if unaided else None
    return RatingOverTime(
        rating=rating,
        aided=len(deals) - len(unaided),
        periods=_periods(game, unaided),
        levels=LEVEL_RATINGS,
        outgrown=outgrown_level(rating) if rating else None,
    )


def _rated(game: str, deals: Sequence[ReviewedDeal]) -> PlayerRating:
    return rating_of(game, [deal.cost for deal in deals])


def _periods(game: str, deals: Sequence[ReviewedDeal]) -> list[Period]:
    """Cut the deals into runs of about equal length."""
    count = min(MAX_PERIODS, max(1, len(deals) // SHORTEST_PERIOD))
    runs = (deals[n * len(deals) // count : (n + 1) * len(deals) // count] for n in range(count))
    return [Period(at=run[-1].at, rating=_rated(game, run)) for run in runs if run]
