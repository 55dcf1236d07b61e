"""The library's review of a whole match."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from kartentisch.coach.review import Verdict, decisions, evaluate_decision, finished_deals
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.match.match import Match
from kartentisch.match.unknown_cards import match_for_seat


def review(match: Match | Mapping[str, object], seat: int) -> list[Verdict]:
    """Judge each of the seat's decisions in the finished deals, by what it knew then.

    A record may stand in for the match, and may leave out the cards that the seat has not seen.
    """
    if isinstance(match, Mapping):
        match = match_for_seat(match, seat)
    if not isinstance(match, Match):
        raise BadInput("bad-value", f"review needs a Match or a record, not {quoted(match)}")
    seat = whole_number(seat, "the seat", range(len(match.players)))
    made = [decision for deal in finished_deals(match) for decision in decisions(deal, seat)]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(evaluate_decision, made))
