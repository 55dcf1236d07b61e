"""The routes of the course, its puzzles and the rating."""

import json
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.coach.principles import worth
from kartentisch.coach.puzzles import Puzzle, Solution, example_of, shipped_puzzles, solution
from kartentisch.games import game_name
from kartentisch.match.match import state_of
from kartentisch.match.state import MatchState
from kartentisch.server.context import PRIVATE, Caller, KeyedRequest, RequestContext
from kartentisch.server.errors import NoSuchPuzzle
from kartentisch.server.practice import course, outbox, progress, queries, renewal, schedule
from kartentisch.server.practice.queries import PuzzleRow
from kartentisch.server.practice.schedule import PuzzleCounts
from kartentisch.server.storage.devices import Device
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.game_types import (
    AnyGuide,
    AnyView,
    EventWithView,
    schema_for,
    with_view,
)

router = APIRouter(prefix="/api/practice", tags=PRIVATE)


class SeenPosition(BaseModel):
    """A position as the seat on turn sees it."""

    players: list[str]
    events: list[EventWithView]
    view: AnyView
    guide: AnyGuide


class PuzzlePosition(SeenPosition):
    """A puzzle is the player's `own` mistake, or a shipped one."""

    id: str
    own: bool


class PrincipleLesson(SeenPosition):
    """A principle's example, in which `best` follows it and `other` does not.

    `worth` says by the opponents' level how much less a deal costs a bot that follows it.
    """

    best: str
    other: str
    worth: dict[str, float]


class NextPuzzle(BaseModel):
    """There is no `puzzle` if all are solved or resting."""

    puzzle: PuzzlePosition | None
    counts: PuzzleCounts


class PuzzleTry(KeyedRequest):
    """A move in the puzzle with this id. Only the first try counts until it is due again."""

    puzzle: str
    move: str


class PuzzleResult(BaseModel):
    """The puzzle comes back after so many `seconds`, or is solved if there are none."""

    solution: Annotated[Solution, schema_for(Solution)]
    theme: str
    seconds: int | None


class ProgressPage(progress.RatingOverTime):
    """With `reviewing`, some of the player's deals may not be counted yet."""

    reviewing: bool
    puzzles: PuzzleCounts
    course: course.Course


def _puzzles(
    game: str, transaction: Transaction, device: Device
) -> tuple[str, dict[str, PuzzleRow]]:
    """Return the player's id, and all puzzles that are open to them."""
    met = queries.puzzles_of(transaction, device.player, game)
    return device.player, schedule.with_unseen(met, shipped_puzzles(game), game)


def _puzzle(row: PuzzleRow) -> Puzzle:
    own = row.record and Puzzle(json.loads(row.record), row.theme)
    return own or shipped_puzzles(row.game)[row.id]


async def _load(caller: RequestContext, puzzle: Puzzle) -> MatchState:
    return state_of(await caller.services.cpu_pool.run(caller.client, puzzle.match, short=True))


def _seen(match: MatchState) -> SeenPosition:
    view = match.view(match.position.turn)
    return SeenPosition(
        players=list(match.header.players),
        events=[with_view(view.game, event, None) for event in view.history],
        view=view,
        guide=match.game.guide(view),
    )


@router.get("/{game}/progress")
async def read_progress(game: str, caller: Caller) -> ProgressPage:
    """Get the player's rating, and how far they have come with the course."""
    game = game_name(game)
    player, page = await caller.read(partial(_progress, game))
    renewal.ask_for(caller.services, player, game)
    return page


def _progress(game: str, transaction: Transaction, device: Device) -> tuple[str, ProgressPage]:
    (player, puzzles), now = _puzzles(game, transaction, device), transaction.now
    deals = queries.latest_deals(transaction, player, game, progress.MAX_DEALS)
    rows = [*puzzles.values()]
    return player, ProgressPage(
        **dict(progress.rating_over_time(game, deals)),
        reviewing=outbox.is_pending(transaction, player),
        puzzles=schedule.counts(rows, now),
        course=course.course(game, deals[-progress.RECENT_DEALS :], rows, now),
    )


@router.get("/{game}/principles/{principle}")
async def read_lesson(game: str, principle: str, caller: Caller) -> PrincipleLesson:
    """Get a principle's example, and what it is worth."""
    if not (gains := worth(game := game_name(game)).get(principle)):
        raise NoSuchPuzzle
    example = example_of(game, principle)
    seen = dict(_seen(await _load(caller, example)))
    return PrincipleLesson(**seen, best=example.right[0], other=example.tempting, worth=gains)


@router.get("/{game}/puzzle")
async def read_puzzle(game: str, caller: Caller, theme: str | None = None) -> NextPuzzle:
    """Get the player's next puzzle, of this theme or of any."""
    game = game_name(game)
    player, puzzles = await caller.read(partial(_puzzles, game))
    renewal.ask_for(caller.services, player, game)
    wanted = [each for each in puzzles.values() if theme in (None, each.theme)]
    now = caller.services.now()
    if not (row := schedule.next_puzzle(player, wanted, now, easiest_first=theme is not None)):
        return NextPuzzle(puzzle=None, counts=schedule.counts(wanted, now))
    seen = dict(_seen(await _load(caller, _puzzle(row))))
    position = PuzzlePosition(**seen, id=row.id, own=bool(row.record))
    return NextPuzzle(puzzle=position, counts=schedule.counts(wanted, now))


@router.post("/{game}/tries")
async def try_move(game: str, request: PuzzleTry, caller: Caller) -> PuzzleResult:
    """Judge a move. That may take as long as a hint, and counts as one."""
    services = caller.services
    _, puzzles = await caller.read(partial(_puzzles, game_name(game)))
    if not (row := puzzles.get(request.puzzle)):
        raise NoSuchPuzzle
    match = await _load(caller, puzzle := _puzzle(row))
    view, move = match.view(match.position.turn), match.read_move(request.move)
    services.limits.analyses.spend(caller.client)
    work = partial(solution, view, move, puzzle.right)
    # A listed move needs no search, and so does not wait for the compiler.
    found = (
        work()
        if str(move) in puzzle.right
        else await services.hints.run(view.game, caller.client, work)
    )
    if schedule.is_due(row, now := services.now()):
        row = tried = schedule.after_try(row, found.right, now)
        await caller.change(
            lambda transaction, device: queries.save_try(transaction, device.player, tried)
        )
    seconds = None if row.due_at is None else max(0, round(row.due_at - now))
    return PuzzleResult(solution=found, theme=row.theme, seconds=seconds)
