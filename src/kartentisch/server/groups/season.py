"""A season's table, its chart and its evenings, from the sums of the scores."""

import math
from collections import defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from kartentisch.server.groups.models import ScoreSum
from kartentisch.server.groups.scoring import AVERAGE, GroupPlace, ScoreTotals

CHART_LINES = 5
CHART_STEPS = 50


class SeasonEvening(BaseModel):
    """An evening, or, if that is 0, the other matches of a day. `winners` have the first place."""

    day: str
    evening: int
    people: int
    winners: list[int]


class SeasonLine(BaseModel):
    """A member's score at the start of the season, and after each step of the chart."""

    member: int
    scores: list[float]


class Season(BaseModel):
    """A season's table. The chart has a line for each of the leaders, and for the reader."""

    number: int
    places: list[GroupPlace]
    chart: list[SeasonLine]
    evenings: list[SeasonEvening]


def season_from(
    number: int, evenings: Sequence[tuple[str, int]], sums: Sequence[ScoreSum], reader: int
) -> Season:
    """Build the season. In a long one, each step of the chart spans several evenings."""
    by_evening: dict[tuple[str, int], list[ScoreSum]] = defaultdict(list)
    for each in sums:
        by_evening[each.day, each.evening].append(each)
    places = ScoreTotals(sums).season_places()
    chart = [
        SeasonLine(member=place.member, scores=[AVERAGE])
        for index, place in enumerate(places)
        if index < CHART_LINES or place.member == reader
    ]
    so_far, listed, stride = ScoreTotals(), [], math.ceil(len(evenings) / CHART_STEPS)
    for index, (day, evening) in enumerate(evenings, 1):
        so_far.add(own := by_evening[day, evening])
        if (len(evenings) - index) % stride == 0:
            for line in chart:
                line.scores.append(so_far.season_score(line.member))
        scores = ScoreTotals(own).evening_scores()
        best = max(scores.values(), default=None)
        winners = sorted(member for member, score in scores.items() if score == best)
        listed.append(SeasonEvening(day=day, evening=evening, people=len(own), winners=winners))
    return Season(number=number, places=places, chart=chart, evenings=listed)
