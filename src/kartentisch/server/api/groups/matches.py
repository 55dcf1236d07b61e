"""A group's matches: sitting down online, the score pad of a real table, and striking a result."""

from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from kartentisch.core.values import Json
from kartentisch.server.api.changes import Ticket
from kartentisch.server.api.common import NO_BODY, KeyedRequest, OptionalToken
from kartentisch.server.api.groups.common import ByMember, ByOrganiser, Number, group_router
from kartentisch.server.api.groups.evenings import Deals
from kartentisch.server.groups import evenings, pads, pages
from kartentisch.server.storage.group_models import Group, GroupMatch, Member
from kartentisch.server.storage.groups import GroupChange
from kartentisch.server.tables.table import Table

router = group_router()

_Number = Annotated[int, Field(ge=0, le=999)]
_Entries = Annotated[list[dict[str, _Number | list[_Number]]], Field(max_length=evenings.MAX_DEALS)]


class SeatRequest(KeyedRequest):
    """A deal of a duplicate match, counted from 1. Without one, it is the latest."""

    deal: Deals | None = None


class PadChange(KeyedRequest):
    """A phone's `entries`, and as their `base` those that it last had from the server.

    Where another phone has changed the same deal, `prefer` says which version stays.
    """

    base: _Entries
    entries: _Entries
    prefer: pads.Side | None = None


class PadLength(KeyedRequest):
    """After how many deals a table with real cards stops."""

    deals: Deals


class Strike(KeyedRequest):
    """A struck match counts in no standings."""

    is_struck: bool


class GroupPad(BaseModel):
    """A table's score pad. The first of its players deals first."""

    group_name: str
    day: str
    round: int
    table: int
    game: str
    rules: dict[str, int]
    players: list[str]
    entries: list[Json]
    can_write: bool


def _ticket(table: Table, token: str) -> Ticket:
    return Ticket(id=table.id, seat=table.seat_of(table.authenticate(token)), token=token)


def _pad(group: Group, match: GroupMatch, reader: Member) -> GroupPad:
    return GroupPad(
        **dict(match),
        group_name=group.name,
        game=match.terms.game,
        rules=match.terms.rules,
        players=[group.members[each].seat_name for each in match.members],
        can_write=pads.may_write(group, match, reader),
    )


@router.post("/seats")
async def sit_anywhere(
    visit: ByMember, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> Ticket:
    """Sit down at a table that waits for players, or at a new one. A repeat gets the same seat."""
    charge = partial(caller.services.limits.tables.spend, caller.client)
    return _ticket(*await caller.services.groups.sit_anywhere(visit, charge))


@router.post("/matches/{number}/seats")
async def sit_down(
    number: Number, request: SeatRequest, visit: ByMember, caller: OptionalToken
) -> Ticket:
    """Get your seat in this match, or a free one."""
    return _ticket(*await caller.services.groups.sit_down(visit, number, request.deal))


@router.get("/matches/{number}/pad")
async def read_pad(number: Number, visit: ByMember, caller: OptionalToken) -> GroupPad:
    """Get a table's score pad."""
    await pages.note_visit(caller.services.groups, visit, caller.services.now())
    match = await caller.services.groups.matches.find(visit.group.id, number)
    return _pad(visit.group, pads.require_pad(match), visit.member)


@router.post("/matches/{number}/pad")
async def write_pad(
    number: Number, request: PadChange, visit: ByMember, caller: OptionalToken
) -> GroupPad:
    """Add and correct entries. What others have entered meanwhile stays, or refuses the change."""

    def work(change: GroupChange, member: Member) -> GroupPad:
        match = pads.writable(change, number, member)
        match.entries = pads.merged(request.base, request.entries, match.entries, request.prefer)
        pads.save(change, match)
        return _pad(change.group, match, member)

    return await caller.services.groups.as_member(visit, work)


@router.post("/matches/{number}/pad/length", status_code=204)
async def set_pad_length(
    number: Number, request: PadLength, visit: ByMember, caller: OptionalToken
) -> None:
    """Let a table with real cards stop early, say because somebody has to leave."""

    def work(change: GroupChange, member: Member) -> None:
        match = pads.writable(change, number, member)
        match.deals = match.terms.rules["deals"] = request.deals
        pads.save(change, match)

    await caller.services.groups.as_member(visit, work)


@router.post("/matches/{number}/strike", status_code=204)
async def strike_match(
    number: Number, request: Strike, visit: ByOrganiser, caller: OptionalToken
) -> None:
    """Strike a match, or let it count again."""

    def work(change: GroupChange) -> None:
        match = change.match(number)
        match.is_struck = request.is_struck
        change.save_match(match)

    await caller.services.groups.as_organiser(visit, work)
