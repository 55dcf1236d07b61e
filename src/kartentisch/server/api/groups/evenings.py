"""Beginning an evening, its attendance, its rounds and its end."""

from functools import partial
from typing import Annotated

from pydantic import Field

from kartentisch.server.api.common import KeyedRequest, OptionalToken
from kartentisch.server.api.groups.common import ByMember, ByOrganiser, Number, group_router
from kartentisch.server.errors import Conflict
from kartentisch.server.groups import evenings, logs, members
from kartentisch.server.storage.group_models import Evening, Member
from kartentisch.server.storage.groups import GroupChange

router = group_router()

Deals = Annotated[int, Field(ge=1, le=evenings.MAX_DEALS)]
_Round = Annotated[int, Field(ge=1, le=evenings.MAX_ROUNDS)]
_RealTables = Annotated[int, Field(ge=0, le=evenings.MAX_TABLES)]


class NewEvening(KeyedRequest):
    """Who has come, and what is played. So many tables at least have real cards."""

    present: Annotated[list[int], Field(max_length=members.MAX_MEMBERS)]
    rounds: _Round
    deals: Deals
    real_tables: _RealTables
    is_duplicate: bool


class EveningEnd(KeyedRequest):
    """With `abandon`, bots finish the online tables that are still playing, which do not count."""

    abandon: bool = False


class NewRound(EveningEnd):
    """The round to draw. It may be one more than was planned."""

    round: _Round
    real_tables: _RealTables


class Attendance(KeyedRequest):
    """Whether a member takes part from the next round on."""

    is_present: bool


@router.post("/evenings/{number}", status_code=204)
async def begin_evening(
    number: Number, request: NewEvening, visit: ByOrganiser, caller: OptionalToken
) -> None:
    """Begin the group's next evening, and draw its first round. A repeat changes nothing."""
    groups, group = caller.services.groups, visit.group
    latest = group.evening.number if group.evening else 0
    if number == latest and group.evening and not group.evening.is_over:
        return
    evenings.require_none_running(group)
    if number != latest + 1:
        raise Conflict("stale", f"the next evening is number {latest + 1}")
    request.present = sorted({*request.present})
    choices = request.model_dump(exclude={"key"})
    evening = Evening(
        number=number, day=groups.today, terms=group.terms, round=0, is_over=False, **choices
    )
    charge = partial(caller.services.limits.tables.spend, caller.client)
    await groups.draw_round(visit, evening, False, charge)


@router.post("/evenings/{number}/rounds", status_code=204)
async def draw_round(
    number: Number, request: NewRound, visit: ByOrganiser, caller: OptionalToken
) -> None:
    """Draw the next round. A repeat changes nothing."""
    evening = evenings.running(visit.group, number)
    if request.round > evening.round + 1:
        raise Conflict("stale", f"the next round is number {evening.round + 1}")
    if request.round > evening.round:
        changed = evening.model_copy(update={"real_tables": request.real_tables})
        charge = partial(caller.services.limits.tables.spend, caller.client)
        await caller.services.groups.draw_round(visit, changed, request.abandon, charge)


@router.post("/evenings/{number}/end", status_code=204)
async def end_evening(
    number: Number, request: EveningEnd, visit: ByOrganiser, caller: OptionalToken
) -> None:
    """End the evening. A repeat changes nothing."""
    evening = visit.group.evening
    if evening and evening.number == number and not evening.is_over:
        await caller.services.groups.end_evening(visit, request.abandon)


@router.post("/members/{number}/attendance", status_code=204)
async def set_attendance(
    number: Number, request: Attendance, visit: ByMember, caller: OptionalToken
) -> None:
    """Say that you have come or gone, or as an organiser that somebody else has.

    A bot stands in at once for whoever has gone.
    """
    groups = caller.services.groups

    def work(change: GroupChange, own: Member) -> int:
        if own.id != number:
            members.require_organiser(own)
        evenings.set_attendance(change.group, number, request.is_present)
        return evenings.running(change.group).number

    evening = await groups.as_member(visit, work)
    if not request.is_present:
        stand_in = partial(logs.stand_in, number)
        await groups.online.change_running(visit.group.id, stand_in, evening=evening)
