"""A group's seasons: the table, each evening's results, and all scores for a spreadsheet."""

from datetime import date
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from kartentisch.server.context import NO_BODY, KeyedRequest
from kartentisch.server.errors import Conflict, TooMany
from kartentisch.server.groups import evenings, queries
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Member
from kartentisch.server.groups.pages import EveningResults, evening_results
from kartentisch.server.groups.routes.common import MAX_NUMBER, Number, ToGroup, group_router
from kartentisch.server.groups.season import Season, season_from
from kartentisch.server.storage.transaction import Transaction

MAX_SEASONS = 200
EXPORT_COST_IN_HINTS = 8

router = group_router()


class ScoreRow(BaseModel, from_attributes=True):
    """A member's result in the match with this `number`."""

    day: str
    evening: int
    round: int
    number: int
    member: int
    penalty: int
    score: float
    is_struck: bool


@router.get("/seasons/{number}")
async def read_season(number: Number, visit: ToGroup) -> Season:
    """Get a season's table."""

    def build(transaction: Transaction, member: Member) -> Season:
        listed = queries.season_evenings(transaction, visit.group_id, number)
        sums = queries.season_sums(transaction, visit.group_id, number)
        return season_from(number, listed, sums, member.id)

    return await visit.read(build, much=True)


@router.get("/seasons/{number}/results")
async def read_results(
    number: Number, day: date, evening: Annotated[int, Query(ge=0, le=MAX_NUMBER)], visit: ToGroup
) -> EveningResults:
    """Get an evening's matches, or for the evening 0 the day's other matches."""
    values = {"season": number, "day": day.isoformat(), "evening": evening}
    return await visit.read(
        lambda transaction, _: evening_results(transaction, visit.group_id, **values)
    )


@router.get("/seasons/{number}/scores")
async def export_scores(number: Number, visit: ToGroup) -> list[ScoreRow]:
    """Get every score of a season."""
    visit.caller.services.limits.analyses.spend(visit.caller.client, EXPORT_COST_IN_HINTS)

    def read(transaction: Transaction, _: Member) -> list[ScoreRow]:
        rows = queries.season_scores(transaction, visit.group_id, number)
        return [ScoreRow.model_validate(row) for row in rows]

    return await visit.read(read, much=True)


@router.post("/seasons/{number}", status_code=204)
async def begin_season(number: Number, visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Begin the next season. A repeat changes nothing, and the old seasons stay."""

    def work(change: GroupChange) -> None:
        group = change.group
        if number != group.season:
            evenings.require_none_running(group)
            if number != group.season + 1:
                raise Conflict("stale", f"the next season is number {group.season + 1}")
            if number > MAX_SEASONS:
                raise TooMany("too-many-seasons", f"a group can have {MAX_SEASONS} seasons")
            group.season, group.earlier_matches = number, group.last_match

    await visit.as_organiser(work)
