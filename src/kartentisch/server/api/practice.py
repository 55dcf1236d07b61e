"""Puzzles and progress, for the player whose key is the request's bearer token."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.coach.coaches import COACHES
from kartentisch.coach.puzzles import Puzzle, Solution, shipped_puzzles, solution
from kartentisch.core.values import Json
from kartentisch.games import GAMES, game_name
from kartentisch.match.match import state_of
from kartentisch.match.state import MatchState
from kartentisch.server.api.common import PRIVATE, KeyedRequest, OptionalToken, RequestContext
from kartentisch.server.errors import NoSuchPuzzle
from kartentisch.server.practice import progress, schedule
from kartentisch.server.storage.practice import PuzzleRow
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


class PracticeData(BaseModel):
    """All that practice and progress keep of a player."""

    reviewed_deals: list[Json]
    puzzles: list[Json]


async def _puzzles(caller: RequestContext, game: str) -> tuple[str, dict[str, PuzzleRow]]:
    """Return the player's id, and all puzzles that are open to them."""
    services = caller.services
    player = await services.players.authenticate(caller.token)
    services.review_when_idle(player.id)
    met = await services.practice.puzzles_of(player.id, game)
    return player.id, schedule.with_unseen(met, shipped_puzzles(game), game)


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


@router.get("")
async def export_practice(caller: OptionalToken) -> PracticeData:
    """Get the player's data. A puzzle's record is left out, since it shows all hands."""
    store, data = caller.services.practice, PracticeData(reviewed_deals=[], puzzles=[])
    player = await caller.services.players.authenticate(caller.token)
    for game in GAMES:
        for deal in await store.latest_deals(player.id, game, None):
            data.reviewed_deals.append(deal._asdict() | {"themes": json.loads(deal.themes)})
        for puzzle in await store.puzzles_of(player.id, game):
            data.puzzles.append(fields := puzzle._asdict())
            fields["own"] = bool(fields.pop("record"))
    return data


@router.get("/{game}/progress")
async def read_progress(game: str, caller: OptionalToken) -> ProgressPage:
    """Get the cost of the player's decisions, and how far they have come with the puzzles."""
    store, game, now = caller.services.practice, game_name(game), caller.services.now()
    player, puzzles = await _puzzles(caller, game)
    reviewing = await store.next_unreviewed(player) is not None
    deals = await store.latest_deals(player, game, progress.MAX_DEALS)
    return ProgressPage(
        **dict(progress.skill_over_time(game, deals)),
        reviewing=reviewing,
        puzzles=_counts([*puzzles.values()], now),
        puzzles_by_theme={
            theme: _counts([each for each in puzzles.values() if each.theme == theme], now)
            for theme in COACHES[game].THEMES
        },
    )


@router.get("/{game}/puzzle")
async def read_puzzle(game: str, caller: OptionalToken, theme: str | None = None) -> NextPuzzle:
    """Get the player's next puzzle, of this theme or of any."""
    player, puzzles = await _puzzles(caller, game_name(game))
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
async def try_move(game: str, request: PuzzleTry, caller: OptionalToken) -> PuzzleResult:
    """Judge a move. That may take as long as a hint, and counts as one."""
    services = caller.services
    player, puzzles = await _puzzles(caller, game_name(game))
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
        row = schedule.after_try(row, found.right, now)
        await services.practice.save_try(player, row)
    seconds = None if row.due_at is None else max(0, round(row.due_at - now))
    return PuzzleResult(solution=found, theme=row.theme, seconds=seconds)
