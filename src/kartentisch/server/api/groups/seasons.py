"""A group's seasons: the table, each evening's results, and all scores for a spreadsheet."""

from datetime import date
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from kartentisch.server.api.common import NO_BODY, KeyedRequest, OptionalToken
from kartentisch.server.api.groups.common import (
    MAX_NUMBER,
    ByMember,
    ByOrganiser,
    Number,
    group_router,
)
from kartentisch.server.errors import Conflict, TooMany
from kartentisch.server.groups import evenings
from kartentisch.server.groups.pages import EveningResults, evening_results
from kartentisch.server.groups.season import Season, season_from
from kartentisch.server.storage.groups import GroupChange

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
async def read_season(number: Number, visit: ByMember, caller: OptionalToken) -> Season:
    """Get a season's table."""
    groups, group_id = caller.services.groups, visit.group.id
    await groups.online.advance(group_id)

    def build() -> Season:
        listed = groups.matches.evenings_blocking(group_id, number)
        sums = groups.matches.season_sums_blocking(group_id, number)
        return season_from(number, listed, sums, visit.member.id)

    return await caller.services.cpu_pool.run(caller.client, build, short=False)


@router.get("/seasons/{number}/results")
async def read_results(
    number: Number,
    day: date,
    evening: Annotated[int, Query(ge=0, le=MAX_NUMBER)],
    visit: ByMember,
    caller: OptionalToken,
) -> EveningResults:
    """Get an evening's matches, or for the evening 0 the day's other matches."""
    values = {"season": number, "day": day.isoformat(), "evening": evening}
    return await evening_results(caller.services.groups, visit.group.id, **values)


@router.get("/seasons/{number}/scores")
async def export_scores(number: Number, visit: ByMember, caller: OptionalToken) -> list[ScoreRow]:
    """Get every score of a season."""
    caller.services.limits.analyses.spend(caller.client, EXPORT_COST_IN_HINTS)

    def read() -> list[ScoreRow]:
        rows = caller.services.groups.matches.season_scores_blocking(visit.group.id, number)
        return [ScoreRow.model_validate(row) for row in rows]

    return await caller.services.cpu_pool.run(caller.client, read, short=False)


@router.post("/seasons/{number}", status_code=204)
async def begin_season(
    number: Number, visit: ByOrganiser, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> None:
    """Begin the next season. A repeat changes nothing, and the old seasons stay."""

    def work(change: GroupChange) -> None:
        group = change.group
        if number != group.season:
            evenings.require_none_running(group)
            if number != group.season + 1:
                raise Conflict("stale", f"the next season is number {group.season + 1}")
            if number > MAX_SEASONS:
                raise TooMany("too-many-seasons", f"a group can have {MAX_SEASONS} seasons")
            group.season = number

    await caller.services.groups.as_organiser(visit, work)
