"""The score pad's entries: the results of deals that were played with real cards."""

from collections.abc import Mapping

from kartentisch.core.checks import known_keys, numbers, whole_number
from kartentisch.core.errors import BadInput
from kartentisch.games.krass_kariert.engine import scoring
from kartentisch.games.krass_kariert.engine.state import ALL_EMPTY, LAST_HOLDER, KariertDeal


def score_entry(deal: KariertDeal, given: Mapping[str, object]) -> None:
    """Check and score an entry: the `losers`, and with several the last trick's `winner`."""
    entry = known_keys(given, "an entry", ("losers", "winner"))
    losers = set(numbers(entry.get("losers"), "losers", range(deal.seats)))
    if not 0 < len(losers) < deal.seats:
        raise BadInput("wrong-losers", "somebody loses a deal, but never everybody")
    if len(losers) > 1:
        deal.winner = whole_number(entry.get("winner"), "winner", range(deal.seats), "wrong-winner")
        if deal.winner in losers:
            raise BadInput("wrong-winner", "the winner of the last trick does not lose the deal")
    for seat in losers:
        scoring.lose(deal, seat)
    scoring.end_deal(deal, ALL_EMPTY if len(losers) > 1 else LAST_HOLDER)
