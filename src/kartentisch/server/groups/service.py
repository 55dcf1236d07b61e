"""A member's request to a group. Drawing a round and sitting down take several steps."""

import math
import secrets
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from kartentisch.server.context import RequestContext
from kartentisch.server.errors import Conflict, DamagedTable, Forbidden, NoSuchTable, NotFound
from kartentisch.server.groups import evenings, members, online, pages, queries
from kartentisch.server.groups.change import GroupChange, changing
from kartentisch.server.groups.draw import draw
from kartentisch.server.groups.layout import DrawnTable, Format
from kartentisch.server.groups.models import Group, GroupMatch, Member
from kartentisch.server.live import seats
from kartentisch.server.storage.devices import Device, authenticate
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.table import Table

T = TypeVar("T")
DEALS_PER_TABLE_CHARGED = 12  # A longer round costs more, since bots may play all of it.


class Visit(NamedTuple):
    """A request to a group. Each of its transactions checks anew that the caller is a member."""

    caller: RequestContext
    group_id: str

    async def read(self, work: Callable[[Transaction, Member], T], *, much: bool = False) -> T:
        """Run queries for a member. If they read `much`, they wait in the client's fair queue."""
        read = self.caller.read_much if much else self.caller.read
        return await read(
            lambda transaction, device: work(
                transaction, queries.membership(transaction, self.group_id, device.player)
            )
        )

    async def as_member(self, work: Callable[[GroupChange, Member], T]) -> T:
        """Change the group as one of its members."""

        def change(transaction: Transaction, device: Device) -> T:
            own = queries.membership(transaction, self.group_id, device.player)
            with changing(transaction, self.group_id) as change:
                return work(change, change.group.members[own.id])

        return await self.caller.change(change)

    async def as_organiser(self, work: Callable[[GroupChange], T]) -> T:
        """Change the group as one of its organisers."""

        def checked(change: GroupChange, member: Member) -> T:
            members.require_organiser(member)
            return work(change)

        return await self.as_member(checked)

    async def look(self) -> tuple[Group, Member]:
        """Return the group as it is now, and the caller in it."""
        return await self.read(
            lambda transaction, member: (queries.read_group(transaction, self.group_id), member)
        )

    async def matches(self, **values: object) -> list[GroupMatch]:
        """Return the group's newest matches whose columns have these values."""
        most = queries.MAX_MATCHES_READ
        return await self.read(
            lambda transaction, _: queries.find_matches(transaction, self.group_id, most, **values)
        )


async def damaged_tables(visit: Visit) -> list[str]:
    """Return the latest round's running tables that cannot be loaded."""
    damaged, evening = [], (await visit.look())[0].evening
    latest = await visit.matches(evening=evening.number, round=evening.round) if evening else []
    for match in evenings.unfinished(latest):
        try:
            await visit.caller.services.hub.room(match.tables[-1].id, None)
        except (DamagedTable, NoSuchTable):
            damaged.append(match.tables[-1].id)
    return damaged


async def propose(
    visit: Visit, people: list[int], deals: int, real_tables: int
) -> list[DrawnTable]:
    """Draw these members' seats for the running evening's next round, or a new evening's first."""

    def prepare(transaction: Transaction, member: Member) -> Callable[[], list[DrawnTable]]:
        members.require_organiser(member)
        group = queries.read_group(transaction, visit.group_id)
        terms = group.evening.terms if group.evening and not group.evening.is_over else group.terms
        return partial(
            draw,
            people,
            members.without_phone(group, people),
            real_tables,
            Format.of(terms, deals),
            evenings.memories(transaction, group),
            Random(secrets.randbits(64)),
        )

    job = await visit.read(prepare, much=True)
    return await visit.caller.services.cpu_pool.run(visit.caller.client, job, short=False)


async def add_tables(visit: Visit, work: Callable[[GroupChange], None]) -> None:
    """Make an organiser's change, and charge the evening's tables that it adds to their limit."""
    limit, client = visit.caller.services.limits.tables, visit.caller.client

    def counted(change: GroupChange) -> int:
        group, before = change.group, change.group.last_match
        work(change)
        deals = evenings.running(group).deals
        return (group.last_match - before) * math.ceil(deals / DEALS_PER_TABLE_CHARGED)

    limit.check(client)
    limit.charge(client, await visit.as_organiser(counted))


async def sit_down(visit: Visit, number: int) -> str:
    """Return the match's latest table, and give the member a free seat there if they have none."""

    def read(transaction: Transaction, member: Member) -> tuple[GroupMatch, Member, int | None]:
        match = queries.find_match(transaction, visit.group_id, number)
        if not match.tables:
            raise NotFound("no-such-match", "the match has no online table")
        return (
            match,
            member,
            seats.own_person(transaction, member.player or "", match.tables[-1].id),
        )

    match, member, person = await visit.read(read)
    table_id, hub = match.tables[-1].id, visit.caller.services.hub
    if person is None and match.evening:
        raise Forbidden("not-your-table", "you have no seat at this table")

    def decide(table: Table) -> Entry | None:
        if any(seat.member == member.id and seat.person for seat in table.seats):
            return None
        entry = seating.in_free_seat(table, member.name, None)
        entry.member = member.id
        return entry

    def bind(transaction: Transaction, table: Table, _: Entry) -> None:
        player = authenticate(transaction, visit.caller.key).player
        queries.membership(transaction, visit.group_id, player)
        seats.bind(transaction, table.id, table.version + 1, player)

    if person is None:
        await hub.change(await hub.room(table_id, visit.caller.client, refresh=True), decide, bind)
    return table_id


async def sit_anywhere(visit: Visit) -> str:
    """Seat the member at a table that has not started, and open one if none has a seat free."""
    services = visit.caller.services
    while True:
        group, member = await visit.look()
        waiting = [
            (all(seat.member != member.id for seat in live.seats), match.number)
            for match, live in await pages.open_tables(services, group)
            if not live.deal and any(not s.name or s.member == member.id for s in live.seats)
        ]
        if not waiting:
            services.limits.tables.spend(visit.caller.client)
            await visit.as_member(partial(_open_table, group.last_match + 1))
            continue
        try:
            return await sit_down(visit, min(waiting)[1])
        except Conflict as error:
            if error.code != "table-full":  # Otherwise somebody else has been quicker.
                raise


def _open_table(number: int, change: GroupChange, _member: Member) -> None:
    group, day = change.group, pages.today(change.transaction.now)
    if number > group.last_match:  # Two members who tap at once get the same table.
        evenings.require_room(group, 1)
        match = GroupMatch(
            number=number, season=group.season, day=day, kind="online", terms=group.terms
        )
        change.save_match(match)
        online.add_table(change, match)
