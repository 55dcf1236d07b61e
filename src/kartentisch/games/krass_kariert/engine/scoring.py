"""K10 to K13: who loses a deal, and who the match."""

from kartentisch.games.krass_kariert.engine.combinations import NOTHING
from kartentisch.games.krass_kariert.engine.state import ALL_EMPTY, LAST_HOLDER, STUCK, KariertDeal
from kartentisch.jit import kernel


@kernel
def left_of(deal: KariertDeal, seat: int) -> int:
    """The next seat, clockwise."""
    return seat + 1 if seat + 1 < deal.seats else 0


@kernel
def right_of(deal: KariertDeal, seat: int) -> int:
    """The previous seat."""
    return (seat if seat else deal.seats) - 1


@kernel
def holds_cards(deal: KariertDeal, seat: int) -> bool:
    """K10, K11: at the end of a trick, a winner who has to draw counts as holding cards."""
    return deal.hand_sizes[seat] > 0 or (seat == deal.winner and deal.draws > 0)


@kernel
def end_stuck(deal: KariertDeal) -> None:
    """K11a: the player on turn can neither play nor take a reserve."""
    deal.ending = STUCK
    lose(deal, deal.turn)


@kernel
def end_if_decided(deal: KariertDeal) -> None:
    """K11c, then K11b, at the end of a trick."""
    cards_held = holders = holder = 0
    for seat in range(deal.seats):
        cards_held += deal.hand_sizes[seat]
        if holds_cards(deal, seat):
            holders += 1
            holder = seat
    if cards_held == 0:
        deal.ending = ALL_EMPTY
        for seat in range(deal.seats):
            if deal.strengths[seat] != NOTHING and seat != deal.winner:
                lose(deal, seat)
    elif holders == 1:
        deal.ending = LAST_HOLDER
        lose(deal, holder)


@kernel
def lose(deal: KariertDeal, seat: int) -> None:
    """K11: each loser pays a chip. K13: one who has none loses the match."""
    deal.lost[seat] = 1
    if deal.chips[seat]:
        deal.chips[seat] -= 1
    else:
        deal.lost_match[seat] = 1


@kernel
def next_leader(deal: KariertDeal) -> int:
    """K12: the loser; of several, the first one clockwise from the trick's winner."""
    seat = deal.winner
    while not deal.lost[seat]:
        seat = left_of(deal, seat)
    return seat
