"""The library's review of a whole match."""

import os
from concurrent.futures import ThreadPoolExecutor

from kartentisch.coach.review import Verdict, decisions, evaluate_decision, finished_deals
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.match.match import Match


def review(match: Match, seat: int) -> list[Verdict]:
    """Judge each of the seat's decisions in the finished deals, by what it knew then."""
    if not isinstance(match, Match):
        raise BadInput("bad-value", f"review needs a Match, not {quoted(match)}")
    seat = whole_number(seat, "the seat", range(len(match.players)))
    made = [decision for deal in finished_deals(match) for decision in decisions(deal, seat)]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(evaluate_decision, made))
