"""S8 to S11: what a finished deal costs, and when the match is lost."""

from kartentisch.games.kalter_schlag.engine.cards import ALL_POINTS
from kartentisch.games.kalter_schlag.engine.house_rules import (
    BY_DEALS,
    BY_LIMIT,
    BY_SCORES_TO_WIN,
    NOT_ENDED,
)
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.jit import Ints, kernel

ROUNDED_TO = 10


@kernel
def score(deal: SchlagDeal) -> None:
    """Add the penalty to the total of each seat that scores."""
    penalty = rounded(base_points(deal) * multiplier(deal))
    for seat in range(SEATS):
        deal.penalties[seat] = penalty if scores(deal, seat) else 0
        deal.totals[seat] += deal.penalties[seat]
        deal.deals_scored[seat] += deal.penalties[seat] > 0
    deal.ended_by = match_ending(deal)


@kernel
def scores(deal: SchlagDeal, seat: int) -> bool:
    """S8, S9: all who have the most points score. S10: all score but the one with every trick."""
    if one_took_all(deal):
        return deal.tricks_taken[seat] == 0
    return deal.points[seat] == base_points(deal)


@kernel
def base_points(deal: SchlagDeal) -> int:
    """S8: the score starts from the most card points that a seat took. S10: it starts from 120."""
    if one_took_all(deal):
        return ALL_POINTS
    return highest(deal.points)


@kernel
def multiplier(deal: SchlagDeal) -> int:
    """S8: each call and each seat without a trick doubles. S10: only the calls double."""
    if one_took_all(deal):
        return call_multiplier(deal)
    return call_multiplier(deal) << seats_without_trick(deal)


@kernel
def call_multiplier(deal: SchlagDeal) -> int:
    """S7: each call doubles."""
    return 1 << deal.calls


@kernel
def rounded(points: int) -> int:
    """S8: the score is rounded to the nearest ten, and a final 5 rounds up."""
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
    """S10: one seat must take all eight tricks; all 120 points are not enough."""
    return seats_without_trick(deal) == SEATS - 1


@kernel
def highest(by_seat: Ints) -> int:
    """Return the highest of the seats' values."""
    return max(by_seat[0], by_seat[1], by_seat[2], by_seat[3])


@kernel
def match_ending(deal: SchlagDeal) -> int:
    """S11: after a deal the limit is checked first, then `scores_to_win`, then `deals`."""
    if highest(deal.totals) >= deal.rules.limit:
        return BY_LIMIT
    if 0 < deal.rules.scores_to_win <= highest(deal.deals_scored):
        return BY_SCORES_TO_WIN
    return BY_DEALS if deal.number == deal.rules.deals else NOT_ENDED


@kernel
def loses_match(deal: SchlagDeal, seat: int) -> bool:
    """S11: the rule that ends the match names the losers, and there is always one."""
    if deal.ended_by == BY_LIMIT:
        return deal.totals[seat] >= deal.rules.limit
    if deal.ended_by == BY_SCORES_TO_WIN:
        winners = 0
        for other in range(SEATS):
            winners += deal.deals_scored[other] >= deal.rules.scores_to_win
        return winners == SEATS or deal.deals_scored[seat] < deal.rules.scores_to_win
    return deal.ended_by == BY_DEALS and deal.totals[seat] == highest(deal.totals)
