"""Who may use a group's routes. Each route names that in the type of its `visit`."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path

from kartentisch.server.api.common import PRIVATE, OptionalToken, RequestContext
from kartentisch.server.errors import NoSuchGroup, TooMany
from kartentisch.server.groups import members
from kartentisch.server.groups.service import Visit
from kartentisch.server.storage.group_models import Group
from kartentisch.server.tables.tokens import TABLE_ID

MAX_GROUPS_PER_PLAYER = 20
MAX_NUMBER = 10**9

Number = Annotated[int, Path(ge=0, le=MAX_NUMBER)]


def group_router() -> APIRouter:
    """Return a router for routes under a group's id."""
    return APIRouter(prefix="/api/groups/{id}", tags=PRIVATE)


async def stored_group(caller: RequestContext, group_id: str) -> Group:
    """Return the group, whoever asks."""
    if not TABLE_ID.fullmatch(group_id):
        raise NoSuchGroup
    return await caller.services.groups.store.read(group_id)


async def require_room_for(caller: RequestContext, player: str, group_id: str) -> None:
    """Refuse a player one group too many."""
    own = await caller.services.groups.store.ids_of(player)
    if group_id not in own and len(own) >= MAX_GROUPS_PER_PLAYER:
        message = f"a player can be in {MAX_GROUPS_PER_PLAYER} groups"
        raise TooMany("too-many-groups", message, limit=MAX_GROUPS_PER_PLAYER)


async def _member(id: str, caller: OptionalToken) -> Visit:
    player = await caller.services.players.authenticate(caller.token)
    group = await stored_group(caller, id)
    return Visit(group, members.member_of(group, player.id), player, caller.client)


ByMember = Annotated[Visit, Depends(_member)]


async def _organiser(visit: ByMember) -> Visit:
    members.require_organiser(visit.member)
    return visit


ByOrganiser = Annotated[Visit, Depends(_organiser)]
