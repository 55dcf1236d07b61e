"""Beginning an evening, its attendance, its rounds and its end."""

from typing import Annotated

from pydantic import Field

from kartentisch.server.context import KeyedRequest
from kartentisch.server.errors import Conflict
from kartentisch.server.groups import evenings, members, pads, pages, service
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Evening, Member
from kartentisch.server.groups.routes.common import Number, ToGroup, group_router

router = group_router()

_Round = Annotated[int, Field(ge=1, le=evenings.MAX_ROUNDS)]
_RealTables = Annotated[int, Field(ge=0, le=evenings.MAX_TABLES)]


class NewEvening(KeyedRequest):
    """Who has come, and what is played. So many tables at least have real cards."""

    present: Annotated[list[int], Field(max_length=members.MAX_MEMBERS)]
    rounds: _Round
    deals: Annotated[int, Field(ge=1, le=pads.MAX_DEALS)]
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

    is_playing: bool


@router.post("/evenings/{number}", status_code=204)
async def begin_evening(number: Number, request: NewEvening, visit: ToGroup) -> None:
    """Begin the group's next evening, and draw its first round.

    A repeat changes nothing. Another organiser's different evening of that number is refused.
    """
    people, choices = sorted({*request.present}), request.model_dump(exclude={"key", "present"})
    group, member = await visit.look()
    members.require_organiser(member)
    if (begun := group.evening) and begun.number == number and not begun.is_over:
        drawn = [
            each for match in await visit.matches(evening=number, round=1) for each in match.members
        ]
        if sorted(drawn) == people and choices.items() <= dict(begun).items():
            return
        raise evenings.begun_by_another()
    evenings.require_none_running(group)
    if number != (following := begun.number + 1 if begun else 1):
        raise Conflict("stale", f"the next evening is number {following}")
    day = pages.today(visit.caller.services.now())
    evening = Evening(number=number, day=day, terms=group.terms, round=0, is_over=False, **choices)
    await service.draw_round(visit, group, evening, people, abandon=False)


@router.post("/evenings/{number}/rounds", status_code=204)
async def draw_round(number: Number, request: NewRound, visit: ToGroup) -> None:
    """Draw the next round. A repeat changes nothing."""
    group, member = await visit.look()
    members.require_organiser(member)
    evening = evenings.running(group, number)
    if request.round > evening.round + 1:
        raise Conflict("stale", f"the next round is number {evening.round + 1}")
    if request.round > evening.round:
        changed = evening.model_copy(update={"real_tables": request.real_tables})
        people = [each.id for each in group.members if each.is_playing]
        await service.draw_round(visit, group, changed, people, request.abandon)


@router.post("/evenings/{number}/end", status_code=204)
async def end_evening(number: Number, request: EveningEnd, visit: ToGroup) -> None:
    """End the evening. Its pads stay open, since their entries may still be on their way."""
    seen = (await visit.look())[0].evening
    damaged = await service.damaged_tables(visit, seen)

    def work(change: GroupChange) -> None:
        if (evening := change.group.evening) and evening.number == number and not evening.is_over:
            if evening != seen:
                raise Conflict("stale", "the evening has changed meanwhile")
            evenings.end_round(change, request.abandon, damaged)
            evening.is_over = True

    await visit.as_organiser(work)


@router.post("/members/{number}/attendance", status_code=204)
async def set_attendance(number: Number, request: Attendance, visit: ToGroup) -> None:
    """Say that you have come or gone, or as an organiser that somebody else has."""

    def work(change: GroupChange, own: Member) -> None:
        if own.id != number:
            members.require_organiser(own)
        evenings.set_attendance(change, number, request.is_playing)

    await visit.as_member(work)
