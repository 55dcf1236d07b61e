"""What a player's decisions have cost over time, and on what."""

import json
from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from kartentisch.coach.skill import Skill, bot_levels, skill_of
from kartentisch.server.practice.queries import ReviewedDeal

MAX_DEALS = 2400
RECENT_DEALS = 100
MAX_PERIODS = 12
SHORTEST_PERIOD = 20  # The cost of fewer deals is mostly noise.


class Period(BaseModel):
    """Some deals in a row, the last of which was played `at` that time."""

    at: float
    skill: Skill


class ThemeCost(BaseModel):
    """How many recent `mistakes` were of this kind, and their `share` of all mistakes' cost."""

    theme: str
    mistakes: int
    share: float


class SkillOverTime(BaseModel):
    """`recent` and `themes` cover the last hundred deals. The costliest theme comes first.

    The player is clearly `ahead_of` some levels and `behind` others: their intervals do not meet.
    `aided` deals had a hint or an undo. Their mistakes count among the themes, and nothing else.
    """

    recent: Skill | None
    aided: int
    periods: list[Period]
    themes: list[ThemeCost]
    levels: dict[str, Skill]
    ahead_of: list[str]
    behind: list[str]


def skill_over_time(game: str, deals: Sequence[ReviewedDeal]) -> SkillOverTime:
    """Sum up a player's reviewed deals, which are given the oldest first."""
    unaided = [deal for deal in deals if not deal.aided]
    recent, levels = unaided[-RECENT_DEALS:], bot_levels(game)
    skill = skill_of([deal.cost for deal in recent]) if recent else None
    return SkillOverTime(
        recent=skill,
        aided=len(deals) - len(unaided),
        periods=_periods(unaided),
        themes=_themes(deals[-RECENT_DEALS:]),
        levels=levels,
        ahead_of=[name for name, level in levels.items() if skill and _is_below(skill, level)],
        behind=[name for name, level in levels.items() if skill and _is_below(level, skill)],
    )


def _is_below(one: Skill, other: Skill) -> bool:
    return one.high is not None and other.low is not None and one.high < other.low


def _periods(deals: Sequence[ReviewedDeal]) -> list[Period]:
    """Cut the deals into runs of about equal length."""
    count = min(MAX_PERIODS, max(1, len(deals) // SHORTEST_PERIOD))
    runs = (deals[n * len(deals) // count : (n + 1) * len(deals) // count] for n in range(count))
    return [
        Period(at=run[-1].at, skill=skill_of([deal.cost for deal in run])) for run in runs if run
    ]


def _themes(deals: Sequence[ReviewedDeal]) -> list[ThemeCost]:
    mistakes = [mistake for deal in deals for mistake in json.loads(deal.themes)]
    counts, total = Counter(theme for theme, _ in mistakes), sum(cost for _, cost in mistakes)
    themes = [
        ThemeCost(
            theme=theme,
            mistakes=count,
            share=sum(cost for each, cost in mistakes if each == theme) / total,
        )
        for theme, count in counts.items()
    ]
    return sorted(themes, key=lambda each: -each.share)
