"""How far a player is with each principle, and which one comes next."""

import json
from collections.abc import Sequence

from pydantic import BaseModel

from kartentisch.coach.principles import worth
from kartentisch.server.practice import schedule
from kartentisch.server.practice.queries import PuzzleRow, ReviewedDeal
from kartentisch.server.practice.schedule import PuzzleCounts


class CourseStep(BaseModel):
    """A principle, which so many of the player's recent `mistakes` have broken."""

    principle: str
    mistakes: int
    puzzles: PuzzleCounts


class Course(BaseModel):
    """The principles, the most valuable first. There is no `next` one if no puzzle is waiting."""

    steps: list[CourseStep]
    next: str | None


def course(
    game: str, recent: Sequence[ReviewedDeal], puzzles: Sequence[PuzzleRow], now: float
) -> Course:
    """Choose the principle whose mistakes have cost most, and without any the first in the list."""
    gains = worth(game)
    costs: dict[str, list[float]] = {
        principle: [] for principle in sorted(gains, key=lambda each: -gains[each]["casual"])
    }
    for theme, cost in (mistake for deal in recent for mistake in json.loads(deal.themes)):
        if theme in costs:
            costs[theme].append(cost)
    steps = [
        CourseStep(
            principle=principle,
            mistakes=len(made),
            puzzles=schedule.counts([each for each in puzzles if each.theme == principle], now),
        )
        for principle, made in costs.items()
    ]
    waiting = [step.principle for step in steps if step.puzzles.new or step.puzzles.due]
    return Course(steps=steps, next=max(waiting, key=lambda each: sum(costs[each]), default=None))
