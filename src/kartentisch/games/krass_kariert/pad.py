"""A deal that was played with real cards: its result is told, and the rules score it."""

from collections.abc import Mapping

from kartentisch.core.checks import known_keys, numbers, whole_number
from kartentisch.core.errors import BadInput
from kartentisch.games.krass_kariert.engine import scoring
from kartentisch.games.krass_kariert.engine.state import ALL_EMPTY, LAST_HOLDER, KariertDeal


def score_entry(deal: KariertDeal, told: Mapping[str, object]) -> None:
    """The `losers`; if there are several, also the `winner` of the last trick."""
    entry = known_keys(told, "an entry", ("losers", "winner"))
    losers = set(numbers(entry.get("losers"), "losers", range(deal.seats)))
    if not 0 < len(losers) < deal.seats:
        raise BadInput("wrong-losers", "somebody loses a deal, but never everybody")
    deal.ending = LAST_HOLDER
    if len(losers) > 1:
        deal.ending = ALL_EMPTY
        deal.winner = whole_number(entry.get("winner"), "winner", range(deal.seats), "wrong-winner")
        if deal.winner in losers:
            raise BadInput("wrong-winner", "the winner of the last trick does not lose the deal")
    for seat in losers:
        scoring.lose(deal, seat)
