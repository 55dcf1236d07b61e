"""What a member is sent of a group. It holds no card, no key and no player's id."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from kartentisch.server.groups import evenings, pads
from kartentisch.server.groups.online import is_played_out
from kartentisch.server.groups.scoring import GroupPlace, ScoreTotals
from kartentisch.server.groups.service import Groups, Visit
from kartentisch.server.live.room import Room
from kartentisch.server.storage.group_matches import MatchTable
from kartentisch.server.storage.group_models import (
    Evening,
    GroupMatch,
    MatchKind,
    Member,
    MemberStatus,
    Score,
    Terms,
)
from kartentisch.server.tables.table import Table

SECONDS_BETWEEN_VISITS = 30  # A page that stays open is noted this often.
HERE_FOR_SECONDS = 75
WAS_HERE_FOR_SECONDS = 2 * 3600  # Somebody who has put their phone away has still come.
OPEN_PADS_LISTED = 40
MATCHES_LISTED = evenings.MAX_ROUNDS * evenings.MAX_TABLES


class ListedMember(BaseModel):
    """A member, who `is_here` while they have the group's page, a pad or a table open."""

    id: int
    name: str
    status: MemberStatus
    is_organiser: bool
    has_phone: bool
    is_here: bool
    was_here: bool


class MatchSeat(BaseModel):
    """A member at a table. `penalty` is the sum so far, unless other tables play those cards."""

    member: int
    penalty: int | None = None
    score: float | None = None


class GroupTable(BaseModel):
    """A match, and how many deals are `played`. So many of its tables can be `reviewed`.

    One that is `played-out` waits for the other tables of its duplicate round.
    """

    number: int
    kind: MatchKind
    terms: Terms
    day: str
    evening: int
    round: int
    table: int
    state: Literal["waiting", "running", "played-out", "finished"]
    is_struck: bool
    deals: int
    played: int
    reviewed: int
    seats: list[MatchSeat]
    table_id: str | None = None


class GroupPage(BaseModel):
    """A group now. `tables` has the latest round, earlier pads that are open, and other tables."""

    id: str
    name: str
    terms: Terms
    invitation: str
    season: int
    you: int
    members: list[ListedMember]
    evening: Evening | None
    places: list[GroupPlace]
    tables: list[GroupTable]


class EveningResults(BaseModel):
    """An evening's standings and matches."""

    places: list[GroupPlace]
    tables: list[GroupTable]


def _listed(
    match: GroupMatch, tables: Sequence[MatchTable], scores: Sequence[Score], live: Table | None
) -> GroupTable:
    listed = GroupTable(
        **dict(match),
        state="finished" if match.is_finished else "running",
        played=sum(table.is_done for table in tables) if match.kind == "duplicate" else 0,
        reviewed=sum(each.exists and (each.is_released or match.is_finished) for each in tables),
        seats=[MatchSeat(member=each) for each in match.members],
    )
    if scores:
        listed.seats = [MatchSeat(**each._asdict()) for each in scores]
    elif match.kind == "pad":
        totals = pads.totals_of(match)
        listed.played, pairs = totals.deals, zip(match.members, totals.penalties, strict=True)
        listed.seats = [MatchSeat(member=member, penalty=penalty) for member, penalty in pairs]
    elif match.kind == "duplicate" and not match.is_finished and is_played_out(match, tables):
        listed.state = "played-out"
    elif match.kind == "online" and live:
        _show_progress(listed, live)
    return listed


def _show_progress(listed: GroupTable, table: Table) -> None:
    match, listed.table_id = table.match, table.id
    listed.terms = Terms(
        game=table.game, seats=len(table.seats), rules=table.rules, bots=table.bots
    )
    listed.state, listed.deals = "running" if match else "waiting", table.rules["deals"]
    listed.played, listed.seats = len(match.finished_deals) if match else 0, []
    for index, seat in enumerate(table.seats):
        if seat.member is not None:
            paid = match and match.position.standing[index] - match.deals[0].opening.standing[index]
            listed.seats.append(MatchSeat(member=seat.member, penalty=abs(paid) if paid else 0))


async def _tables_of(
    groups: Groups, group_id: str, **values: object
) -> tuple[list[GroupTable], list[Room]]:
    """Return the matches, and the rooms in which they are being played."""
    tables = await groups.matches.tables(group_id, **values)
    scores = await groups.matches.scores(group_id, **values)
    listed, running = [], []
    for match in await groups.matches.newest(group_id, MATCHES_LISTED, **values):
        own = tables.get(match.number, [])
        room = await groups.online.room(own[-1].id) if own and not match.is_finished else None
        live = room.table if room else None
        running += [room] if room else []
        listed.append(_listed(match, own, scores.get(match.number, []), live))
    return listed, running


async def evening_results(groups: Groups, group_id: str, **values: object) -> EveningResults:
    """Return the results of the finished matches that have these values."""
    listed, _ = await _tables_of(groups, group_id, is_finished=True, **values)
    places = ScoreTotals(await groups.matches.sums(group_id, **values)).evening_places()
    return EveningResults(places=places, tables=[each for each in listed if len(each.seats) > 1])


async def group_page(groups: Groups, visit: Visit, now: float) -> GroupPage:
    """Return the group as it is now, and note that the member is here."""
    group, evening = visit.group, visit.group.evening
    await groups.online.advance(group.id)
    listed: list[GroupTable] = []
    running: list[Room] = []
    places: list[GroupPlace] = []
    if evening:
        latest = {"evening": evening.number, "round": evening.round}
        listed, running = await _tables_of(groups, group.id, **latest)
        open_pads = [
            match
            for match in await groups.matches.unfinished_drawn(group.id)
            if match.kind == "pad" and not match.is_struck
            if (match.evening, match.round) < (evening.number, evening.round)
        ]
        listed += [_listed(match, [], [], None) for match in open_pads[-OPEN_PADS_LISTED:]]
        places = ScoreTotals(
            await groups.matches.sums(group.id, evening=evening.number)
        ).evening_places()
    for match, room in await groups.open_tables(group):
        if room.table.people:
            listed.append(_listed(match, [], [], room.table))
            running.append(room)
    return GroupPage(
        **group.model_dump(exclude={"members"}),
        members=await _members(groups, visit, running, now),
        you=visit.member.id,
        places=places,
        tables=listed,
    )


async def note_visit(groups: Groups, visit: Visit, now: float) -> dict[str, float]:
    """Note that the member is here, and return when each player last was."""
    visits = await groups.store.last_visits(visit.group.id)
    if now - visits.get(visit.player.id, 0) >= SECONDS_BETWEEN_VISITS:
        await groups.store.note_visit(visit.group.id, visit.player.id, now)
    return visits | {visit.player.id: now}


async def _members(
    groups: Groups, visit: Visit, rooms: Sequence[Room], now: float
) -> list[ListedMember]:
    visits = await note_visit(groups, visit, now)
    seated = {room.table.seats[seat].member for room in rooms for seat in room.present}

    def seen_within(member: Member, seconds: float) -> bool:
        return member.id in seated or now - visits.get(member.player or "", 0) < seconds

    return [
        ListedMember(
            **dict(each),
            has_phone=each.player is not None,
            is_here=seen_within(each, HERE_FOR_SECONDS),
            was_here=seen_within(each, WAS_HERE_FOR_SECONDS),
        )
        for each in visit.group.members
    ]
