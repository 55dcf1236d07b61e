"""A group's matches: sitting down online, and striking a result."""

from kartentisch.server.context import NO_BODY, KeyedRequest, TableId
from kartentisch.server.groups import service
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.routes.common import Number, ToGroup, group_router

router = group_router()


class Strike(KeyedRequest):
    """A struck match counts in no standings."""

    is_struck: bool


@router.post("/seats")
async def sit_anywhere(visit: ToGroup, request: KeyedRequest = NO_BODY) -> TableId:
    """Sit down at a table that waits for players, or at a new one. A repeat gets the same seat."""
    return TableId(id=await service.sit_anywhere(visit))


@router.post("/matches/{number}/seats")
async def sit_down(number: Number, visit: ToGroup, request: KeyedRequest = NO_BODY) -> TableId:
    """Get this match's latest table, and a free seat there if you have none."""
    return TableId(id=await service.sit_down(visit, number))


@router.post("/matches/{number}/strike", status_code=204)
async def strike_match(number: Number, request: Strike, visit: ToGroup) -> None:
    """Strike a match, or let it count again."""

    def work(change: GroupChange) -> None:
        match = change.match(number)
        match.is_struck = request.is_struck
        change.save_match(match)

    await visit.as_organiser(work)
