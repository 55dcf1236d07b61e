"""What a member is sent of a group. It holds no card, no key and no player's id."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Literal

from pydantic import BaseModel

from kartentisch.server.groups import pads, queries
from kartentisch.server.groups.models import (
    Evening,
    Group,
    GroupMatch,
    MatchKind,
    MemberStatus,
    ScoreSum,
    Terms,
    TypedTotals,
)
from kartentisch.server.groups.scoring import GroupPlace, ScoreTotals
from kartentisch.server.live.summaries import Summary
from kartentisch.server.services import Services
from kartentisch.server.storage.transaction import Transaction

OPEN_MATCHES_LISTED = 40
OPEN_TABLES_LISTED = 20
LISTED_FOR_SECONDS = 8 * 24 * 3600  # A match that was broken off is still there the next week.
MAX_CACHED = 200


class ListedMember(BaseModel):
    """A member, who `is_playing` if the running evening's next round draws them."""

    id: int
    name: str
    status: MemberStatus
    is_organiser: bool
    is_playing: bool
    has_phone: bool


class MatchSeat(BaseModel):
    """A member at a table. `penalty` is the sum so far, unless other tables play those cards."""

    member: int
    penalty: int | None = None
    score: float | None = None


class GroupTable(BaseModel):
    """A match, and how many deals are `played`. The `reviewed` tables are open to its players.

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
    reviewed: list[str]
    seats: list[MatchSeat]
    table_id: str | None  # This is the one that is being played, or was played last.
    pad: str | None
    members: list[int]  # These were drawn, and are in the order of their seats.
    totals: TypedTotals | None


class GroupPage(BaseModel):
    """A group now.

    `tables` has the latest round, all else of that evening that is unfinished or struck, the open
    pads of earlier evenings, and the tables outside the evenings.
    """

    id: str
    name: str
    terms: Terms
    invitation: str
    season: int
    you: int = 0
    members: list[ListedMember]
    evening: Evening | None
    can_resume: bool
    places: list[GroupPlace]
    tables: list[GroupTable]


class EveningResults(BaseModel):
    """An evening's standings and matches."""

    places: list[GroupPlace]
    tables: list[GroupTable]


def _listed(group: Group, match: GroupMatch, live: Summary | None = None) -> GroupTable:
    is_pad, tables = match.kind == "pad", match.tables
    listed = GroupTable(
        **match.model_dump(exclude={"played", "members"}),
        members=[group.member(each).id for each in match.members],
        totals=match.totals,
        table=match.table_number,
        state="finished" if match.is_finished else "running",
        played=sum(each.is_done for each in tables) if match.kind == "duplicate" else match.played,
        reviewed=[t.id for t in tables if t.version and (t.is_released or match.is_finished)],
        seats=[
            MatchSeat(member=member, penalty=penalty if is_pad else None)
            for member, penalty in zip(match.members, match.penalties, strict=True)
        ],
        table_id=tables[-1].id if tables else None,
        pad=pads.pad_id(group.id, match.number) if is_pad else None,
    )
    if match.scores:
        listed.seats = [MatchSeat(**each._asdict()) for each in match.scores]
    elif match.kind == "duplicate" and not match.is_finished and match.is_played_out:
        listed.state = "played-out"
    elif live:
        _show_progress(listed, live)
    for seat in listed.seats:
        seat.member = group.member(seat.member).id
    return listed


def _show_progress(listed: GroupTable, live: Summary) -> None:
    listed.terms = Terms(game=live.game, seats=len(live.seats), rules=live.rules, bots=live.bots)
    listed.state, listed.deals = "running" if live.deal else "waiting", live.rules["deals"]
    listed.played = live.played
    listed.seats = [
        MatchSeat(member=seat.member, penalty=seat.penalty)
        for seat in live.seats
        if seat.member is not None
    ]


def _in_order(matches: Iterable[GroupMatch]) -> list[GroupMatch]:
    """A table whose seats were changed is a newer match than its neighbours."""
    return sorted(matches, key=lambda match: (match.round, match.table_number))


def _places(matches: Iterable[GroupMatch]) -> list[GroupPlace]:
    scores = [score for match in matches if not match.is_struck for score in match.scores]
    return ScoreTotals(
        ScoreSum("", 0, each.member, each.score, 1) for each in scores
    ).evening_places()


def evening_results(transaction: Transaction, group_id: str, **values: object) -> EveningResults:
    """Return the finished matches that have these values, and the pads that are unfinished."""
    group = queries.read_group(transaction, group_id)
    found = queries.find_matches(transaction, group_id, queries.MAX_MATCHES_READ, **values)
    listed = [
        _listed(group, match)
        for match in _in_order(found)
        if match.is_finished or match.kind == "pad"
    ]
    return EveningResults(places=_places(found), tables=[t for t in listed if len(t.seats) > 1])


def today(now: float) -> str:
    """Return the server's local day."""
    return date.fromtimestamp(now).isoformat()


async def _live(services: Services, match: GroupMatch) -> Summary | None:
    """Return how an online match stands. A duplicate one shows nothing until its round is over."""
    table = match.tables[-1] if match.kind == "online" and match.tables else None
    if table is None or table.version is None or match.is_finished:
        return None
    return await services.summaries.of(table.id, table.version, None)


async def open_tables(services: Services, group: Group) -> list[tuple[GroupMatch, Summary]]:
    """Return the newest tables outside the evenings at which somebody plays or may sit down."""

    def read(transaction: Transaction) -> list[GroupMatch]:
        values = {"evening": 0, "is_finished": False, "is_struck": False}
        return queries.find_matches(transaction, group.id, OPEN_TABLES_LISTED, **values)

    found, now = [], services.now()
    for match in await services.database.read(read):
        if live := await _live(services, match):
            is_fresh = (match.day, match.season) == (today(now), group.season)
            is_wanted = any(seat.person for seat in live.seats) or match.terms == group.terms
            if now - live.at < LISTED_FOR_SECONDS if live.deal else is_fresh and is_wanted:
                found.append((match, live))
    return found


def _read(
    group_id: str, transaction: Transaction
) -> tuple[Group, list[GroupMatch], list[GroupMatch]]:
    """Return the group, its latest evening's matches, and the newest that are still open."""
    group, find = (
        queries.read_group(transaction, group_id),
        partial(queries.find_matches, transaction, group_id),
    )
    if not group.evening:
        return group, [], []
    still_open = find(OPEN_MATCHES_LISTED, is_finished=False, is_struck=False, kind="pad")
    return group, find(evening=group.evening.number), still_open


async def _build(services: Services, group_id: str) -> GroupPage:
    group, tonight, still_open = await services.database.read(partial(_read, group_id))
    latest = [each for each in tonight if group.evening and each.round == group.evening.round]
    listed = [_listed(group, match, await _live(services, match)) for match in _in_order(latest)]
    earlier = [m for m in tonight if m not in latest and (m.is_struck or not m.is_finished)]
    earlier = _in_order(earlier) + [match for match in still_open if match not in tonight]
    listed += [_listed(group, match) for match in earlier]
    for match, live in await open_tables(services, group):
        if any(seat.person for seat in live.seats):
            listed.append(_listed(group, match, live))
    return GroupPage(
        **group.model_dump(exclude={"members"}),
        members=[ListedMember(**dict(m), has_phone=m.player is not None) for m in group.members],
        can_resume=any(match.season == group.season for match in tonight),
        places=_places(tonight),
        tables=listed,
    )


class PageCache:
    """Builds each version of a group's page once, however many members ask for it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._pages: OrderedDict[str, tuple[object, asyncio.Task[GroupPage]]] = OrderedDict()

    async def page(self, group_id: str, version: int) -> GroupPage:
        """Return the page at this version or a later one."""
        wanted = version, today(self._services.now())
        built, task = self._pages.pop(group_id, (None, None))
        if task is None or built != wanted or (task.done() and task.exception()):
            task = asyncio.create_task(_build(self._services, group_id))
        self._pages[group_id] = wanted, task
        if len(self._pages) > MAX_CACHED:
            self._pages.popitem(last=False)
        return await asyncio.shield(task)
