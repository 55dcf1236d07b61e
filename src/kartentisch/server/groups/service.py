"""What members do with their group that involves its tables."""

import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from kartentisch.server.errors import Conflict, DamagedGroup, Forbidden, NoSuchGroup, NotFound
from kartentisch.server.groups import evenings, logs, members
from kartentisch.server.groups.online import OnlineMatches, is_played_out
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.room import Room
from kartentisch.server.players.keys import token_for
from kartentisch.server.players.service import Player
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.group_matches import GroupMatchStore
from kartentisch.server.storage.group_models import Evening, Group, GroupMatch, Member
from kartentisch.server.storage.groups import GroupChange, GroupStore
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.cpu_pool import CpuPool

T = TypeVar("T")
OPEN_TABLES_LISTED = 20
DEALS_PER_TABLE_CHARGED = 12  # A longer round costs more, since bots may play all of it.
LISTED_FOR_SECONDS = 8 * 24 * 3600  # A match that was broken off is still there the next week.


class Visit(NamedTuple):
    """A member's request, and the group as it was when that came."""

    group: Group
    member: Member
    player: Player
    client: ClientAddress


class Groups:
    """All groups. Their state is in the database, so any process can serve any request."""

    def __init__(
        self,
        store: GroupStore,
        matches: GroupMatchStore,
        hub: Hub,
        cpu_pool: CpuPool,
        clock: Callable[[], float],
    ) -> None:
        self.store, self.matches = store, matches
        self.online = OnlineMatches(store, matches, hub)
        self._hub, self._cpu_pool, self._now = hub, cpu_pool, clock

    @property
    def today(self) -> str:
        """The server's local day."""
        return date.fromtimestamp(self._now()).isoformat()

    async def as_member(self, visit: Visit, work: Callable[[GroupChange, Member], T]) -> T:
        """Change the group, if the visitor is still a member once it is locked."""
        player = visit.player.id
        return await self.store.change(
            visit.group.id, lambda change: work(change, members.member_of(change.group, player))
        )

    async def as_organiser(self, visit: Visit, work: Callable[[GroupChange], T]) -> T:
        """Change the group, if the visitor is still an organiser once it is locked."""

        def checked(change: GroupChange, member: Member) -> T:
            members.require_organiser(member)
            return work(change)

        return await self.as_member(visit, checked)

    async def draw_round(
        self, visit: Visit, evening: Evening, abandon: bool, charge: Callable[[int], None]
    ) -> None:
        """Draw this evening's next round. Of two requests at once, only one does so."""
        group, most = visit.group, evenings.MAX_ROUNDS * evenings.MAX_TABLES
        unfinished = await self._unfinished(group, abandon)
        earlier = await self.matches.newest(group.id, most, evening=evening.number)
        draw = partial(evenings.draw_tables, group, evening, earlier, Random(secrets.randbits(64)))
        tables = await self._cpu_pool.run(visit.client, draw, short=False)
        charge(len(tables) * math.ceil(evening.deals / DEALS_PER_TABLE_CHARGED))
        drawn = evening.number, evening.round + 1

        def work(change: GroupChange) -> None:
            latest = change.group.evening
            if latest and (latest.number, latest.round) >= drawn:
                return
            gone = {*evening.present} - {each.id for each in members.current(change.group)}
            if latest != group.evening or gone:
                raise Conflict("stale", "the evening has changed meanwhile")
            evenings.abandon(change, unfinished)
            evenings.begin_round(change, evening, tables, self.online.add_table)

        await self.as_organiser(visit, work)

    async def end_evening(self, visit: Visit, abandon: bool) -> None:
        """End the evening. Its pads stay open, since their entries may still be on their way."""
        seen = evenings.running(visit.group)
        unfinished = await self._unfinished(visit.group, abandon)

        def work(change: GroupChange) -> None:
            if (evening := change.group.evening) and not evening.is_over:
                if (evening.number, evening.round) != (seen.number, seen.round):
                    raise Conflict("stale", "the evening has changed meanwhile")
                evenings.abandon(change, unfinished)
                evening.is_over = True

        await self.as_organiser(visit, work)

    async def _unfinished(self, group: Group, abandon: bool) -> list[int]:
        """Return the round's online matches that are still being played, if they may be cut off."""
        if not group.evening:
            return []
        latest = {"evening": group.evening.number, "round": group.evening.round}
        tables = await self.matches.tables(group.id, **latest)
        numbers = [
            match.number
            for match in await self.matches.newest(group.id, evenings.MAX_TABLES, **latest)
            if match.kind != "pad" and not match.is_abandoned
            if not is_played_out(match, tables[match.number])
        ]
        if numbers and not abandon:
            raise Conflict("round-running", "some tables are still playing", tables=len(numbers))
        return numbers

    async def sit_down(self, visit: Visit, number: int, deal: int | None) -> tuple[Table, str]:
        """Seat the member at a match's latest table, or at that deal's. Return it and the token."""
        await self.online.advance(visit.group.id)
        match = await self.matches.find(visit.group.id, number)
        tables = (await self.matches.tables(visit.group.id, number=number)).get(number, [])
        if not (wanted := tables[deal - 1 : deal] if deal else tables[-1:]):
            raise NotFound("no-such-match", "the match has no such table")
        if match.evening and visit.member.id not in match.members:
            raise Forbidden("not-your-table", "you have been drawn for another table")
        room = await self._hub.room(wanted[0].id, visit.client, refresh=True)
        token = token_for(visit.player.key, room.table.id)
        await self._hub.change(room, partial(logs.sit_down, visit.member, token))
        return room.table, token

    async def sit_anywhere(self, visit: Visit, charge: Callable[[], None]) -> tuple[Table, str]:
        """Seat the member at a table that has not started, and open one if none has a seat free."""
        while True:
            group = await self.store.read(visit.group.id)
            waiting = [
                (room.table.seat_of_member(visit.member.id) is None, match.number)
                for match, room in await self.open_tables(group)
                if not room.table.match and _has_seat_for(room.table, visit.member)
            ]
            if not waiting:
                charge()
                await self.as_member(visit, partial(self._open_table, group.last_match + 1))
                continue
            try:
                return await self.sit_down(visit, min(waiting)[1], None)
            except Conflict as error:
                if error.code != "table-full":  # Otherwise somebody else has been quicker.
                    raise

    def _open_table(self, number: int, change: GroupChange, _member: Member) -> None:
        group = change.group
        if number > group.last_match:  # Two members who tap at once get the same table.
            evenings.require_room(change, 1)
            match = GroupMatch(
                number=number, season=group.season, day=self.today, kind="online", terms=group.terms
            )
            change.save_match(match)
            self.online.add_table(change, match)

    async def open_tables(self, group: Group) -> list[tuple[GroupMatch, Room]]:
        """Return the newest tables outside the evenings at which somebody plays or may sit down."""
        values = {"evening": 0, "is_finished": False, "is_struck": False}
        matches = await self.matches.newest(group.id, OPEN_TABLES_LISTED, **values)
        tables, found = await self.matches.tables(group.id, **values) if matches else {}, []
        for match in matches:
            own = tables.get(match.number)
            room = await self.online.room(own[0].id) if own else None
            if room and self._is_in_use(group, match, room.table):
                found.append((match, room))
        return found

    def _is_in_use(self, group: Group, match: GroupMatch, table: Table) -> bool:
        if table.match:
            return self._now() - table.turn_since < LISTED_FOR_SECONDS
        is_fresh = (match.day, match.season) == (self.today, group.season)
        return is_fresh and bool(table.people or match.terms == group.terms)

    async def forget_player(self, player: str) -> None:
        """Take a player who is being deleted out of all groups, and delete those left empty."""

        def work(change: GroupChange) -> int | None:
            own = [each.id for each in change.group.members if each.player == player]
            change.deletes_group = not members.forget_player(change.group, player)
            return next(iter(own), None)

        for group_id in await self.store.ids_naming(player):
            with suppress(NoSuchGroup, DamagedGroup):
                if (member := await self.store.change(group_id, work)) is not None:
                    await self.online.change_running(group_id, partial(logs.send_away, member))


def _has_seat_for(table: Table, member: Member) -> bool:
    return any(seat.name is None or seat.member == member.id for seat in table.seats)
