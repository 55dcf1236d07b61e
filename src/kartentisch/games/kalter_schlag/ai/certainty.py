"""The last two tricks, solved: which cards are sure to avoid the penalty.

With two cards left, a seat has one decision to make. So a card is certain if no way to finish the
deal hurts the seat, wherever the unseen cards lie and however they are played.
"""

from kartentisch.games.kalter_schlag.ai.equal_moves import unplayed_cards
from kartentisch.games.kalter_schlag.engine import rules, scoring
from kartentisch.games.kalter_schlag.engine.cards import ALL_POINTS
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS, SchlagDeal
from kartentisch.jit import Ints, kernel, local_struct, lowest_bit, struct, subroutine


@struct
class Spare:
    """A deal to try cards in."""

    deal: SchlagDeal


new_spare = local_struct(Spare)


@kernel
def is_certain(deal: SchlagDeal, move: int, scratch: Ints) -> bool:
    """Return whether the move is sure to bring no penalty, and not to lose the match."""
    # Under `scores_to_win` a penalty can be a gain.
    if deal.tricks_played < TRICKS - 2 or deal.rules.scores_to_win:
        return False
    return is_out_of_reach(deal) or survives_every_line(deal, move, scratch)


@kernel
def is_out_of_reach(deal: SchlagDeal) -> bool:
    """Return whether all the points left could not hurt the seat. This spares most searches."""
    reach = ALL_POINTS
    for step in range(1, SEATS):
        reach -= deal.points[(deal.turn + step) % SEATS]
    is_last_deal = deal.number == deal.rules.deals
    return reach < scoring.highest(deal.points) and not (is_last_deal or scoring.one_took_all(deal))


@subroutine
def survives_every_line(deal: SchlagDeal, move: int, line: Ints) -> bool:
    """Search depth first. Another seat may play any unseen card that it can still hold."""
    spare, seat, depth = new_spare(), deal.turn, 0
    line[0] = 0  # Each depth has the card after the one that it is trying.
    while depth >= 0:
        spare.deal = deal
        now = spare.deal
        rules.play(now, move)
        for step in range(depth):
            rules.play(now, line[step] - 1)
        if now.penalties[seat] or scoring.loses_match(now, seat):
            return False
        cards = now.hands[seat]
        if now.turn != seat:
            cards = unplayed_cards(now) & ~(cards | now.void_cards[now.turn])
        cards &= -(1 << line[depth])
        if cards:
            line[depth], line[depth + 1] = lowest_bit(cards) + 1, 0
        depth += 1 if cards else -1
    return True
