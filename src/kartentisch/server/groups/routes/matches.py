"""A group's matches: sitting down online, typing in totals, and striking a result."""

from kartentisch.server.context import NO_BODY, KeyedRequest, TableId
from kartentisch.server.errors import Conflict, Forbidden, NotFound
from kartentisch.server.groups import pads, service
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Member, TypedTotals
from kartentisch.server.groups.routes.common import Number, ToGroup, group_router

router = group_router()


class Strike(KeyedRequest):
    """A struck match counts in no standings."""

    is_struck: bool


class TotalsChange(KeyedRequest):
    """A match's new totals, or none, and those that the sender has `seen` there."""

    totals: TypedTotals | None
    seen: TypedTotals | None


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


@router.post("/matches/{number}/totals", status_code=204)
async def set_totals(number: Number, request: TotalsChange, visit: ToGroup) -> None:
    """Type in how a match with real cards has ended, or take that back."""

    def work(change: GroupChange, member: Member) -> None:
        match = change.match(number)
        if match.kind != "pad":
            raise NotFound("no-such-pad", "the match is played online")
        if not pads.may_write(change.group, match, member):
            raise Forbidden("not-your-pad", "only an organiser can change this pad")
        if match.totals not in (request.seen, request.totals):
            raise Conflict("totals-changed", "somebody else has typed in other totals meanwhile")
        pads.set_totals(change, match, request.totals)

    await visit.as_member(work)
