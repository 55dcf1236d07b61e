"""Keeps a group in step with its online tables: the next deals, their release, and the scores.

Each step follows from what is stored, and can be repeated. So any process can take it, and a look
at the group takes the steps that a crash has cut short.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from kartentisch.server.errors import ApiError, DamagedTable, NoSuchTable
from kartentisch.server.groups import logs, scoring
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.room import Room
from kartentisch.server.storage.group_matches import GroupMatchStore, MatchTable
from kartentisch.server.storage.group_models import GroupMatch, Score
from kartentisch.server.storage.groups import GroupChange, GroupStore
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.table import Table
from kartentisch.server.tables.tokens import new_table_id


def is_played_out(match: GroupMatch, tables: Sequence[MatchTable]) -> bool:
    """Whether the match has no deal left to play."""
    needed = match.deals if match.kind == "duplicate" else 1
    return len(tables) == needed and tables[-1].is_done


class OnlineMatches:
    """The matches that a group plays at online tables."""

    def __init__(self, store: GroupStore, matches: GroupMatchStore, hub: Hub) -> None:
        self._store, self._matches, self._hub = store, matches, hub
        self._tasks: set[asyncio.Task[None]] = set()

    def add_table(
        self, change: GroupChange, match: GroupMatch, deal: int = 1, away: Collection[int] = ()
    ) -> None:
        """Make the table for that deal of the match, within the change."""
        if match.evening:
            first, more = logs.drawn_table(change.group, match, deal, away)
        else:
            first, more = logs.created(change.group, match), []
        change.add_table(match.number, deal, self._hub.new_log(new_table_id(), first, *more))

    async def room(self, table_id: str) -> Room | None:
        """Return the table's room, which also wakes its bots, or None if it cannot be played."""
        try:
            return await self._hub.room(table_id, None)
        except (NoSuchTable, DamagedTable):
            return None

    async def change(self, table_id: str, decide: Callable[[Table], Entry | None]) -> None:
        """Change a table, unless it is gone."""
        with suppress(NoSuchTable, DamagedTable):
            await self._hub.change(await self._hub.room(table_id, None, refresh=True), decide)

    async def change_running(
        self, group_id: str, decide: Callable[[Table], Entry | None], **values: object
    ) -> None:
        """Change each of the group's tables that is still being played."""
        for tables in (await self._matches.tables(group_id, is_finished=False, **values)).values():
            if not tables[-1].is_done:
                await self.change(tables[-1].id, decide)

    def advance_if_finished(self, table: Table) -> None:
        """If the last entry has ended a match of a group's, advance that in the background."""
        before, after = table.cursors_by_version[-2:]
        if table.group and table.match and table.match.is_over and before != after:
            self._tasks.add(task := asyncio.create_task(self._try_to_advance(table.group.id)))
            task.add_done_callback(self._tasks.discard)

    async def _try_to_advance(self, group_id: str) -> None:
        with suppress(ApiError):
            await self.advance(group_id)

    async def advance(self, group_id: str) -> None:
        """Take every step that is due."""
        if not (tables := await self._matches.tables(group_id, is_finished=False)):
            return
        rounds: dict[str, list[GroupMatch]] = defaultdict(list)
        for match in await self._matches.unfinished_drawn(group_id):
            if match.is_abandoned:
                await self._leave_to_bots(match, tables.get(match.number, []))
            if match.number in tables and match.kind == "duplicate":
                rounds[match.secret].append(match)
        for matches in rounds.values():
            await self._advance_round(group_id, matches, [tables.pop(m.number) for m in matches])
        for number, (table, *_) in tables.items():
            if table.is_done:
                outcomes = {member: table.outcomes[seat] for seat, member in table.members.items()}
                await self._finish(group_id, {number: scoring.table_scores(outcomes)})

    async def _leave_to_bots(self, match: GroupMatch, own: Sequence[MatchTable]) -> None:
        """A table that is damaged is given up like a deleted one, or it would hold up its round."""
        for table in own:
            if not table.is_done:
                table.exists = await self.room(table.id) is not None
                for member in match.members:
                    await self.change(table.id, partial(logs.stand_in, member))

    async def _advance_round(
        self, group_id: str, matches: Sequence[GroupMatch], played: Sequence[Sequence[MatchTable]]
    ) -> None:
        """A duplicate round's matches begin in one transaction, and finish in one."""
        for match, own in zip(matches, played, strict=True):
            if own[-1].is_done and len(own) < match.deals:
                await self._deal_next(group_id, match, own)
        for same_cards in zip(*played, strict=False):
            if all(each.is_done for each in same_cards) and not same_cards[0].is_released:
                for each in same_cards:
                    await self.change(each.id, logs.release)
                await self._store.note_released([each.id for each in same_cards])
        if all(map(is_played_out, matches, played)):
            scores = {
                match.number: scoring.duplicate_scores(
                    match.members, own, [other for other in played if other is not own]
                )
                for match, own in zip(matches, played, strict=True)
            }
            await self._finish(group_id, scores)

    async def _deal_next(self, group_id: str, match: GroupMatch, own: Sequence[MatchTable]) -> None:
        """A bot that stood in at the end of the last deal goes on doing so."""
        last = await self.room(own[-1].id)
        replaced = {seat.member for seat in last.table.seats if seat.bot} if last else set()

        def work(change: GroupChange) -> None:
            evening = change.group.evening
            is_running = evening and not change.match(match.number).is_abandoned
            playing = {*evening.present} - replaced if evening and is_running else set()
            self.add_table(change, match, len(own) + 1, {*match.members} - playing)

        await self._store.change(group_id, work)
        for tables in (await self._matches.tables(group_id, number=match.number)).values():
            await self.room(tables[-1].id)

    async def _finish(self, group_id: str, scores: Mapping[int, Sequence[Score]]) -> None:
        def work(change: GroupChange) -> None:
            for number, own in scores.items():
                if not (match := change.match(number)).is_finished:
                    match.is_finished = True
                    change.save_match(match, own)

        await self._store.change(group_id, work)

    def close(self) -> None:
        """Stop the background work."""
        for task in self._tasks:
            task.cancel()
