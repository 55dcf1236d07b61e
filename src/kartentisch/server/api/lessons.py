"""The tutorials' positions, with all that the page needs to play them without asking again."""

from functools import cache, partial

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.coach import lessons
from kartentisch.core.values import Event, Move
from kartentisch.games import game_name
from kartentisch.match.match import state_of
from kartentisch.server.context import PRIVATE, WithoutToken
from kartentisch.server.tables.game_types import AnyGuide, AnyView, EventWithView, with_view
from kartentisch.server.tables.history import events_since

router = APIRouter(prefix="/api")


class Answer(BaseModel):
    """The answer to a learner's move. Only a good move is played, and so has events.

    A wrong move has a `correction`, which is the key of a text in the page's message catalogues.
    """

    move: str
    good: bool
    correction: str | None
    events: list[EventWithView]


class Lesson(BaseModel):
    """A position, and the answer to each of its legal moves."""

    id: str
    players: list[str]
    events: list[EventWithView]
    view: AnyView
    guide: AnyGuide
    answers: list[Answer]


@router.get("/lessons/{game}", tags=PRIVATE)
async def tutorial(game: str, caller: WithoutToken) -> list[Lesson]:
    """Get a game's lessons."""
    work = partial(_tutorial, game_name(game))
    return await caller.services.cpu_pool.run(caller.client, work, short=False)


@cache
def _tutorial(game: str) -> list[Lesson]:
    return [_lesson(each) for each in lessons.lessons(game)]


def _lesson(lesson: lessons.LessonPlan) -> Lesson:
    match = state_of(lesson.start())
    view = match.view(match.position.turn)
    return Lesson(
        id=lesson.id,
        players=list(match.header.players),
        events=[with_view(view.game, event, None) for event in view.history],
        view=view,
        guide=match.game.guide(view),
        answers=[_answer(lesson, move) for move in view.legal_moves],
    )


def _answer(lesson: lessons.LessonPlan, move: Move) -> Answer:
    events: list[Event] = []
    if good := lesson.is_good(move):
        match = state_of(lesson.start())
        seat, deal, known_moves = match.position.turn, match.deals[-1], len(match.moves)
        for each in lesson.continuation(move):
            match.play(each)
        events = events_since([deal], known_moves, seat, deal.playback().view(seat))
    return Answer(move=str(move), good=good, correction=lesson.correction(move), events=events)
