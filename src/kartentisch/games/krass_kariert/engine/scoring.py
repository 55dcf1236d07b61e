"""K10 to K13: who loses a deal, and who the match."""

from kartentisch.games.krass_kariert.engine.combinations import NOTHING
from kartentisch.games.krass_kariert.engine.house_rules import BY_CHIPS, BY_DEALS, NOT_ENDED
from kartentisch.games.krass_kariert.engine.state import ALL_EMPTY, LAST_HOLDER, STUCK, KariertDeal
from kartentisch.jit import kernel


@kernel
def left_of(deal: KariertDeal, seat: int) -> int:
    """Return the next seat, clockwise."""
    return seat + 1 if seat + 1 < deal.seats else 0


@kernel
def right_of(deal: KariertDeal, seat: int) -> int:
    """Return the previous seat."""
    return (seat if seat else deal.seats) - 1


@kernel
def holds_cards(deal: KariertDeal, seat: int) -> bool:
    """K10, K11: at the end of a trick, a winner who has to draw counts as holding cards."""
    return deal.hand_sizes[seat] > 0 or (seat == deal.winner and deal.draws > 0)


@kernel
def end_stuck(deal: KariertDeal) -> None:
    """K11a: the player on turn can neither play nor take a reserve."""
    lose(deal, deal.turn)
    end_deal(deal, STUCK)


@kernel
def end_if_decided(deal: KariertDeal) -> None:
    """K11: at the end of a trick, ending (c) is checked first, and then (b)."""
    cards_held = holders = holder = 0
    for seat in range(deal.seats):
        cards_held += deal.hand_sizes[seat]
        if holds_cards(deal, seat):
            holders += 1
            holder = seat
    if cards_held == 0:
        for seat in range(deal.seats):
            if deal.strengths[seat] != NOTHING and seat != deal.winner:
                lose(deal, seat)
        end_deal(deal, ALL_EMPTY)
    elif holders == 1:
        lose(deal, holder)
        end_deal(deal, LAST_HOLDER)


@kernel
def lose(deal: KariertDeal, seat: int) -> None:
    """K11: each loser pays a chip. K13: one who has none loses the match."""
    deal.lost[seat] = 1
    if deal.chips[seat]:
        deal.chips[seat] -= 1
    else:
        deal.lost_match[seat] = 1
        deal.ended_by = BY_CHIPS


@kernel
def end_deal(deal: KariertDeal, ending: int) -> None:
    """K13: once the losers have paid, `deals` may end the match, and the fewest chips lose."""
    deal.ending = ending
    if deal.ended_by == NOT_ENDED and deal.number == deal.rules.deals:
        deal.ended_by = BY_DEALS
        fewest = deal.chips[0]
        for seat in range(deal.seats):
            fewest = min(fewest, deal.chips[seat])
        for seat in range(deal.seats):
            deal.lost_match[seat] = deal.chips[seat] == fewest


@kernel
def next_leader(deal: KariertDeal) -> int:
    """K12: the loser leads; of several, the first one clockwise from the trick's winner does."""
    seat = deal.winner
    while not deal.lost[seat]:
        seat = left_of(deal, seat)
    return seat
