"""Finds players by their keys, and keeps their matches in step with their browsers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pydantic import ValidationError

from kartentisch.games import load_game
from kartentisch.server.errors import DamagedTable, NoSuchPlayer, NoSuchTable, TooMany
from kartentisch.server.live.hub import Hub
from kartentisch.server.players import keys
from kartentisch.server.players.messages import (
    MAX_TOKENS,
    ListedMatch,
    MatchChange,
    PlayedMatch,
    Progress,
)
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.logs import LogStore
from kartentisch.server.storage.players import MatchRow, PlayerRow, PlayerStore
from kartentisch.server.tables.policy import is_withheld
from kartentisch.server.tables.projection import deferred_record
from kartentisch.server.tables.results import seat_results
from kartentisch.server.tables.table import Table
from kartentisch.server.tables.tokens import digest, new_table_id
from kartentisch.server.workers.cpu_pool import CpuPool

MAX_MATCHES = 50_000
MATCHES_LISTED = 200
MATCHES_PER_PAGE = 10


class Player(NamedTuple):
    """Whoever has sent this key. The id never changes, and is no secret."""

    id: str
    key: str
    name: str


class Players:
    """All that can be done with a player's key."""

    def __init__(
        self,
        store: PlayerStore,
        logs: LogStore,
        hub: Hub,
        cpu_pool: CpuPool,
        clock: Callable[[], float],
    ) -> None:
        self.store = store
        self._logs, self._hub, self._cpu_pool, self._now = logs, hub, cpu_pool, clock

    async def authenticate(self, key: str | None) -> Player:
        """Return the player who has this key, or raise `NoSuchPlayer`."""
        row = await self.store.find(digest("player", key))
        if row is None or row.name is None or key is None:
            raise NoSuchPlayer(deleted=row is not None)
        return Player(row.id, key, row.name)

    async def find_or_add(self, key: str | None, charge: Callable[[], None]) -> Player:
        """Return the key's player. Before a new one is stored, `charge` may refuse that."""
        if keys.KEY.fullmatch(key or "") and not await self.store.find(digest("player", key)):
            charge()
            await self.store.add(digest("player", key), PlayerRow(new_table_id(), "", self._now()))
        return await self.authenticate(key)

    async def apply(
        self, player: Player, changes: Sequence[MatchChange], client: ClientAddress
    ) -> None:
        """Store what has changed in a browser. A token counts only if its table knows it."""
        for change in changes:
            if change.result:
                change.result.game = load_game(change.result.game).name
        is_full = bool(changes) and await self.store.count_matches(player.id) >= MAX_MATCHES
        for change in changes:
            table = await self._table(change.id, client)
            if table and table.duplicate:
                continue  # It belongs to the player for whom it was made, and to nobody else.
            if table and table.match and table.match.is_over:
                # A match that ended before results were stored has none yet.
                results = seat_results(table, table.match.position)
                await self._logs.add_results(table.id, table.turn_since, results)
            merge = partial(_merged, player.key, change, table, is_full)
            await self.store.change_match(player.id, change.id, merge)

    async def listed_matches(self, player: Player) -> list[ListedMatch]:
        """Return the latest matches, with the tokens that another device needs for them."""
        listed = []
        for row in await self.store.latest_matches(player.id, MATCHES_LISTED):
            with suppress(ValidationError):  # One damaged row must not hide the others.
                listed.append(
                    ListedMatch(
                        id=row.table_id,
                        game=row.game,
                        at=row.at,
                        tokens=keys.decrypt(player.key, row.tokens),
                        progress=Progress.model_validate_json(row.summary or ""),
                    )
                )
        return listed

    async def played_matches(
        self, player: Player, after: str, client: ClientAddress
    ) -> list[PlayedMatch]:
        """Return the next few matches after that id, with their finished deals."""
        page = []
        for row in await self.store.matches_after(player.id, after, MATCHES_PER_PAGE):
            page.append(match := PlayedMatch.model_validate({"id": row.table_id, **row._mapping}))
            table = await self._table(row.table_id, client) if row.person else None
            if table and table.match and not is_withheld(table, self._now()):
                match.seat = table.seat_of(table.person_with_id(row.person))
                if match.seat is not None:
                    match.deals = table.deals_played_in(match.seat)
                    write = deferred_record(table)
                    match.record = await self._cpu_pool.run(client, write, short=False)
        return page

    async def delete(self, player: Player) -> None:
        """Delete the player, and close the tables that have gone with them."""
        await self.store.delete(player.id)
        await self._hub.compare_with_logs(self._hub.rooms.values())

    async def _table(self, table_id: str, client: ClientAddress) -> Table | None:
        try:
            return await self._hub.read(table_id, client)
        except (NoSuchTable, DamagedTable):
            return None


def _merged(
    key: str, change: MatchChange, table: Table | None, is_full: bool, old: MatchRow | None
) -> MatchRow | None:
    """Return the match after the change, or None if nothing shows that it is the player's."""
    row = old
    if table:
        held = [*keys.decrypt(key, old.tokens if old else None), *change.gained]
        # A person's first token will do, and those of people who have left are void.
        by_person = {
            person.id: token
            for token in reversed(held)
            if token not in change.dropped and (person := table.person_with_token(token))
        }
        if by_person:
            row = row or MatchRow(table.id, table.game, change.at)
            # On a shared device, nobody knows which seat is the player's own.
            only = next(iter(by_person)) if len(by_person) == 1 else None
            # A second token that comes after the end, with another browser, changes no result.
            settled = row.person in by_person and table.match and table.match.is_over
            row = row._replace(person=row.person if settled else only)
        if row:
            tokens = [by_person[person] for person in sorted(by_person)][:MAX_TOKENS]
            summary = change.progress.model_dump_json() if change.progress else row.summary
            at = max(row.at, change.at)
            row = row._replace(tokens=keys.encrypt(key, tokens), summary=summary, at=at)
    if reported := change.result:
        row = row or MatchRow(change.id, reported.game, change.at)
        row = row._replace(reported_against=reported.against, reported_won=reported.won)
    if row and not old and is_full:
        message = f"a player can have {MAX_MATCHES} matches"
        raise TooMany("too-many-matches", message, limit=MAX_MATCHES)
    return row
