"""The match at a table: moves, undo and hints."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.coach import hints
from kartentisch.coach.hints import Hint
from kartentisch.core.values import View
from kartentisch.server.api.changes import change_table
from kartentisch.server.context import NO_BODY, PRIVATE, Caller, KeyedRequest, RequestContext
from kartentisch.server.errors import ApiError, Forbidden
from kartentisch.server.tables import play
from kartentisch.server.tables.game_types import schema_for
from kartentisch.server.tables.messages import State
from kartentisch.server.tables.policy import policy_of, require

T = TypeVar("T")
router = APIRouter(prefix="/api/tables/{id}")


class VersionedRequest(KeyedRequest):
    """A request that is refused if the table has changed since that version."""

    version: int


class MoveRequest(VersionedRequest):
    """A move, as text."""

    move: str


@router.post("/moves")
async def move(id: str, request: MoveRequest, caller: Caller) -> State:
    """Make a move. The response comes once it is stored."""
    decide = partial(play.move, text=request.move, version=request.version)
    return await change_table(caller, id, "move", request, decide)


@router.post("/undo")
async def undo(id: str, request: VersionedRequest, caller: Caller) -> State:
    """Go back to your last decision, if you play alone against bots."""
    decide = partial(play.undo, version=request.version)
    return await change_table(caller, id, "undo", request, decide)


class HintedMove(BaseModel):
    """The move of a hint, as text."""

    move: str


@router.get("/hint")
async def hint(id: str, caller: Caller) -> Annotated[Hint, schema_for(Hint)]:
    """Ask what `expert` would do in your place."""
    view = await _view_for_hint(id, caller)
    caller.services.limits.analyses.spend(caller.client)
    return await caller.services.hints.hint(view, caller.client)


@router.post("/hint/move", tags=PRIVATE)
async def take_hinted_move(id: str, caller: Caller, request: KeyedRequest = NO_BODY) -> HintedMove:
    """Get only the hint's move, which is ready sooner than its figures."""
    return HintedMove(move=str(await _take(id, caller, hints.hinted_move)))


@router.post("/hint", tags=PRIVATE)
async def take_hint(
    id: str, caller: Caller, request: KeyedRequest = NO_BODY
) -> Annotated[Hint, schema_for(Hint)]:
    """Get the whole hint."""
    return await _take(id, caller, hints.hint)


async def _take(id: str, caller: RequestContext, part: Callable[[View], T]) -> T:
    """Work out half of a hint, and have the deal count as aided in the player's statistics."""
    room = await caller.room(id)
    point, view = room.table.point, await _view_for_hint(id, caller)
    caller.services.limits.analyses.spend(caller.client, 1 / 2)
    found = await caller.services.hints.run(view.game, caller.client, partial(part, view))
    if len(view.legal_moves) > 1:
        await caller.services.hub.change(room, partial(play.note_hint, point))
    return found


async def _view_for_hint(id: str, caller: RequestContext) -> View:
    room, credential = await caller.room_and_credential(id)
    table = room.table
    view = table.require_match().view(table.require_seat(table.authenticate(credential)))
    require(table, not table.duplicate)
    if not policy_of(table).hints:
        raise Forbidden("no-hints", "with other people at the table, the host must allow hints")
    if not view.legal_moves:
        raise ApiError("not-your-turn", "it is not your turn")
    return view
