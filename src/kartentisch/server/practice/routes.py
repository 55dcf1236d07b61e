"""The routes of puzzles and progress."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.puzzles import Puzzle, Solution, shipped_puzzles, solution
from kartentisch.games import game_name
from kartentisch.match.match import state_of
from kartentisch.match.state import MatchState
from kartentisch.server.context import PRIVATE, Caller, KeyedRequest, RequestContext
from kartentisch.server.errors import NoSuchPuzzle
from kartentisch.server.practice import outbox, progress, queries, renewal, schedule
from kartentisch.server.practice.queries import PuzzleRow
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


class PuzzlePosition(BaseModel):
    """A puzzle as its seat sees it. It is the player's `own` mistake, or a shipped one."""

    id: str
    own: bool
    players: list[str]
    events: list[EventWithView]
    view: AnyView
    guide: AnyGuide


class PuzzleCounts(BaseModel):
    """A puzzle is `solved`, or shipped and `new` to the player, or else `due` or `resting`."""

    solved: int
    new: int
    due: int
    resting: int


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


class ProgressPage(progress.SkillOverTime):
    """With `reviewing`, some of the player's deals may not be counted yet."""

    reviewing: bool
    puzzles: PuzzleCounts
    puzzles_by_theme: dict[str, PuzzleCounts]


def _puzzles(
    game: str, transaction: Transaction, device: Device
) -> tuple[str, dict[str, PuzzleRow]]:
    """Return the player's id, and all puzzles that are open to them."""
    met = queries.puzzles_of(transaction, device.player, game)
    return device.player, schedule.with_unseen(met, shipped_puzzles(game), game)


def _counts(puzzles: Sequence[PuzzleRow], now: float) -> PuzzleCounts:
    solved = sum(each.due_at is None for each in puzzles)
    new = sum(map(schedule.is_new_shipped, puzzles))
    due = sum(schedule.is_due(each, now) for each in puzzles)
    return PuzzleCounts(solved=solved, new=new, due=due - new, resting=len(puzzles) - solved - due)


async def _load(caller: RequestContext, row: PuzzleRow) -> tuple[Puzzle, MatchState]:
    own = row.record and Puzzle(json.loads(row.record), row.theme)
    puzzle = own or shipped_puzzles(row.game)[row.id]
    match = await caller.services.cpu_pool.run(caller.client, puzzle.match, short=True)
    return puzzle, state_of(match)


@router.get("/{game}/progress")
async def read_progress(game: str, caller: Caller) -> ProgressPage:
    """Get the cost of the player's decisions, and how far they have come with the puzzles."""
    game = game_name(game)
    player, page = await caller.read(partial(_progress, game))
    renewal.ask_for(caller.services, player, game)
    return page


def _progress(game: str, transaction: Transaction, device: Device) -> tuple[str, ProgressPage]:
    (player, puzzles), now = _puzzles(game, transaction, device), transaction.now
    deals = queries.latest_deals(transaction, player, game, progress.MAX_DEALS)
    return player, ProgressPage(
        **dict(progress.skill_over_time(game, deals)),
        reviewing=outbox.is_pending(transaction, player),
        puzzles=_counts([*puzzles.values()], now),
        puzzles_by_theme={
            theme: _counts([each for each in puzzles.values() if each.theme == theme], now)
            for theme in COACHES[game].THEMES
        },
    )


@router.get("/{game}/puzzle")
async def read_puzzle(game: str, caller: Caller, theme: str | None = None) -> NextPuzzle:
    """Get the player's next puzzle, of this theme or of any."""
    game = game_name(game)
    player, puzzles = await caller.read(partial(_puzzles, game))
    renewal.ask_for(caller.services, player, game)
    wanted = [each for each in puzzles.values() if theme in (None, each.theme)]
    now = caller.services.now()
    if not (row := schedule.next_puzzle(player, wanted, now)):
        return NextPuzzle(puzzle=None, counts=_counts(wanted, now))
    _, match = await _load(caller, row)
    view = match.view(match.position.turn)
    position = PuzzlePosition(
        id=row.id,
        own=bool(row.record),
        players=list(match.header.players),
        events=[with_view(view.game, event, None) for event in view.history],
        view=view,
        guide=match.game.guide(view),
    )
    return NextPuzzle(puzzle=position, counts=_counts(wanted, now))


@router.post("/{game}/tries")
async def try_move(game: str, request: PuzzleTry, caller: Caller) -> PuzzleResult:
    """Judge a move. That may take as long as a hint, and counts as one."""
    services = caller.services
    _, puzzles = await caller.read(partial(_puzzles, game_name(game)))
    if not (row := puzzles.get(request.puzzle)):
        raise NoSuchPuzzle
    puzzle, match = await _load(caller, row)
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
