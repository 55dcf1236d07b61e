"""S8 to S11: what a finished deal costs, and when the match is lost."""

from kartentisch.games.kalter_schlag.engine.cards import ALL_POINTS
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.jit import kernel

ROUNDED_TO = 10


@kernel
def score(deal: SchlagDeal) -> None:
    """Add the penalty to the total of each seat that scores."""
    penalty = rounded(base_points(deal) * multiplier(deal))
    for seat in range(SEATS):
        deal.penalties[seat] = penalty if scores(deal, seat) else 0
        deal.totals[seat] += deal.penalties[seat]


@kernel
def scores(deal: SchlagDeal, seat: int) -> bool:
    """S8, S9: all who have the most points. S10: all but the one who took every trick."""
    if one_took_all(deal):
        return deal.tricks_taken[seat] == 0
    return deal.points[seat] == base_points(deal)


@kernel
def base_points(deal: SchlagDeal) -> int:
    """S8: the most card points that a seat took. S10: 120."""
    if one_took_all(deal):
        return ALL_POINTS
    return max(deal.points[0], deal.points[1], deal.points[2], deal.points[3])


@kernel
def multiplier(deal: SchlagDeal) -> int:
    """S8: doubled for each call and each seat without a trick. S10: for the calls alone."""
    if one_took_all(deal):
        return call_multiplier(deal)
    return call_multiplier(deal) << seats_without_trick(deal)


@kernel
def call_multiplier(deal: SchlagDeal) -> int:
    """S7: each call doubles."""
    return 1 << deal.calls


@kernel
def rounded(points: int) -> int:
    """S8: to the nearest ten, and a final 5 rounds up."""
    return (points + ROUNDED_TO // 2) // ROUNDED_TO * ROUNDED_TO


@kernel
def seats_without_trick(deal: SchlagDeal) -> int:
    """S8: a trick worth no points is still a trick."""
    count = 0
    for seat in range(SEATS):
        count += deal.tricks_taken[seat] == 0
    return count


@kernel
def one_took_all(deal: SchlagDeal) -> bool:
    """S10: all eight tricks; all 120 points are not enough."""
    return seats_without_trick(deal) == SEATS - 1


@kernel
def loses_match(deal: SchlagDeal, seat: int) -> bool:
    """S11: a total that reaches the limit loses."""
    return deal.totals[seat] >= deal.limit
