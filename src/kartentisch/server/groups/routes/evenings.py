"""Beginning an evening, its attendance, its rounds and its end."""

from typing import Annotated

from pydantic import Field

from kartentisch.server.context import NO_BODY, KeyedRequest
from kartentisch.server.errors import Conflict
from kartentisch.server.groups import (
    evenings,
    layout,
    members,
    pads,
    pages,
    queries,
    rounds,
    service,
)
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.layout import DrawnTable
from kartentisch.server.groups.models import Evening, Member
from kartentisch.server.groups.routes.common import MAX_NUMBER, Number, ToGroup, group_router
from kartentisch.server.storage.transaction import Transaction

router = group_router()

_Round = Annotated[int, Field(ge=1, le=evenings.MAX_ROUNDS)]
_RealTables = Annotated[int, Field(ge=0, le=evenings.MAX_REAL_TABLES)]
_Tables = Annotated[list[DrawnTable], Field(max_length=layout.MAX_TABLES)]


class DrawRequest(KeyedRequest):
    """Who has come, and the deals in a round. So many tables at least have real cards."""

    present: Annotated[list[int], Field(max_length=members.MAX_MEMBERS)]
    deals: Annotated[int, Field(ge=1, le=pads.MAX_DEALS)]
    real_tables: _RealTables


class NewEvening(DrawRequest):
    """What is played, and the seating of the first round."""

    rounds: _Round
    is_duplicate: bool
    tables: _Tables


class EveningEnd(KeyedRequest):
    """With `abandon`, bots finish the online tables that are still playing, which do not count."""

    abandon: bool = False


class NewRound(EveningEnd):
    """The round to begin, and its seating. It may be one more than was planned."""

    round: _Round
    real_tables: _RealTables
    tables: _Tables


class SeenRound(KeyedRequest):
    """The numbers of the latest round's matches, as the organiser has seen them."""

    matches: Annotated[
        list[Annotated[int, Field(ge=1, le=MAX_NUMBER)]], Field(max_length=layout.MAX_TABLES)
    ]


class NewSeating(SeenRound):
    """How the latest round is to be seated."""

    tables: _Tables


class Attendance(KeyedRequest):
    """Whether a member takes part from the next round on."""

    is_playing: bool


@router.post("/draw")
async def draw_seats(request: DrawRequest, visit: ToGroup) -> list[DrawnTable]:
    """Propose a seating for the next round. Nothing is stored, and each call draws anew."""
    people = sorted({*request.present})
    return await service.propose(visit, people, request.deals, request.real_tables)


@router.post("/evenings/{number}", status_code=204)
async def begin_evening(number: Number, request: NewEvening, visit: ToGroup) -> None:
    """Begin the group's next evening with its first round.

    A repeat changes nothing. Another organiser's different evening of that number is refused.
    """
    choices = request.model_dump(exclude={"key", "present", "tables"})

    def work(change: GroupChange) -> None:
        group = change.group
        if (begun := group.evening) and begun.number == number and not begun.is_over:
            first = rounds.tables_of(group, change.matches(evening=number, round=1))
            if rounds.are_same(first, request.tables) and choices.items() <= dict(begun).items():
                return
            raise Conflict("evening-begun", "another organiser has begun this evening")
        evenings.require_none_running(group)
        if number != (following := begun.number + 1 if begun else 1):
            raise Conflict("stale", f"the next evening is number {following}")
        present = {*request.present, *layout.people_of(request.tables)}
        for member in members.current(group):
            member.is_playing = member.id in present
        day = pages.today(change.transaction.now)
        evening = Evening(
            number=number, day=day, terms=group.terms, round=0, is_over=False, **choices
        )
        rounds.begin(change, evening, request.tables)

    await service.add_tables(visit, work)


@router.post("/evenings/{number}/rounds", status_code=204)
async def begin_round(number: Number, request: NewRound, visit: ToGroup) -> None:
    """Begin the next round. A repeat changes nothing, and another seating of it is refused."""
    damaged = await service.damaged_tables(visit)

    def work(change: GroupChange) -> None:
        evening = evenings.running(change.group, number)
        if request.round > evening.round + 1:
            raise Conflict("stale", f"the next round is number {evening.round + 1}")
        if request.round <= evening.round:
            matches = change.matches(evening=number, round=request.round)
            if rounds.are_same(rounds.tables_of(change.group, matches), request.tables):
                return
            raise Conflict("round-begun", "another organiser has begun this round")
        evenings.end_round(change, request.abandon, damaged)
        evening.real_tables = request.real_tables
        rounds.begin(change, evening, request.tables)

    await service.add_tables(visit, work)


@router.get("/evenings/{number}/seating")
async def read_seating(number: Number, visit: ToGroup) -> rounds.Seating:
    """Get the latest round's seating, and which of its tables can still be changed."""

    def read(transaction: Transaction, _: Member) -> rounds.Seating:
        group = queries.read_group(transaction, visit.group_id)
        return rounds.seating(transaction, group, evenings.running(group, number))

    return await visit.read(read)


@router.post("/evenings/{number}/seating", status_code=204)
async def change_seating(number: Number, request: NewSeating, visit: ToGroup) -> None:
    """Change tables of the latest round that have not begun. A repeat changes nothing."""

    def work(change: GroupChange) -> None:
        evening = evenings.running(change.group, number)
        rounds.reseat(change, evening, request.matches, request.tables)

    await service.add_tables(visit, work)


@router.post("/draw/withdrawal", status_code=204)
async def take_back_draw(request: SeenRound, visit: ToGroup) -> None:
    """Take back the latest round, if none of its tables has begun. A repeat changes nothing."""
    await visit.as_organiser(lambda change: rounds.take_back(change, request.matches))


@router.post("/evenings/{number}/end", status_code=204)
async def end_evening(number: Number, request: EveningEnd, visit: ToGroup) -> None:
    """End the evening. Its pads stay open, since their entries may still be on their way."""
    seen = (await visit.look())[0].evening
    damaged = await service.damaged_tables(visit)

    def work(change: GroupChange) -> None:
        if (evening := change.group.evening) and evening.number == number and not evening.is_over:
            if evening != seen:
                raise Conflict("stale", "the evening has changed meanwhile")
            evenings.end_round(change, request.abandon, damaged)
            evening.is_over = True

    await visit.as_organiser(work)


@router.post("/evenings/{number}/resumption", status_code=204)
async def resume_evening(number: Number, visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Take back the end of the season's latest evening."""
    await visit.as_organiser(lambda change: evenings.resume(change, number))


@router.post("/members/{number}/attendance", status_code=204)
async def set_attendance(number: Number, request: Attendance, visit: ToGroup) -> None:
    """Say that you have come or gone, or as an organiser that somebody else has."""

    def work(change: GroupChange, own: Member) -> None:
        if own.id != number:
            members.require_organiser(own)
        evenings.set_attendance(change, number, request.is_playing)

    await visit.as_member(work)
