"""Gives each player the day's deals, one after the other, and has their decisions reviewed."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date

from kartentisch.coach.skill import deal_cost
from kartentisch.core.values import Json
from kartentisch.server.daily import cards
from kartentisch.server.errors import ApiError, Conflict, NoSuchPlayer, Withheld
from kartentisch.server.live.hub import Hub
from kartentisch.server.players.keys import token_for
from kartentisch.server.players.service import Player
from kartentisch.server.storage.daily import DailyDeal, DailyStore, DayRow
from kartentisch.server.storage.players import MatchRow
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.reviews import Reviews


class Daily:
    """The daily deal. All its state is in the database, so any process can serve any request."""

    def __init__(
        self, store: DailyStore, hub: Hub, reviews: Reviews, clock: Callable[[], float]
    ) -> None:
        self.store = store
        self._hub, self._reviews, self._now = hub, reviews, clock
        self._reviewing: dict[str, asyncio.Task[None]] = {}

    @property
    def today(self) -> date:
        """The server's local day."""
        return cards.local_day(self._now())

    async def _day(self, day: date) -> DayRow:
        while not (stored := await self.store.find_day(day.isoformat())):
            await self.store.add_day(cards.new_day(day))
        return stored

    async def unfinished_days(self, played: Sequence[DailyDeal]) -> dict[str, DayRow]:
        """Return, by game, the earlier day whose attempt the player has begun and can still end."""
        found = {}
        for day in await self.store.open_days(self._now()):
            own = [deal for deal in played if deal.day == day.day < self.today.isoformat()]
            for game in {deal.game for deal in own}:
                if (
                    sum(each.game == game and each.penalty is not None for each in own)
                    < cards.DEALS
                ):
                    found[game] = day
        return found

    async def next_table(self, player: Player, game: str, name: str) -> str:
        """Return the table of the player's first unfinished deal, and make it if need be.

        Every step can be repeated, so two requests at once, or one after a crash, get one table.
        """
        played = await self.store.deals_of(player.id)
        day = (await self.unfinished_days(played)).get(game) or await self._day(self.today)
        todays = [deal for deal in played if (deal.day, deal.game) == (day.day, game)]
        number = 1 + sum(deal.penalty is not None for deal in todays)
        if number > cards.DEALS:
            raise Conflict("already-played", "you have played today's deals of this game")
        table_id = cards.table_id(day, game, number, player.id)
        match = MatchRow(table_id, game, self._now(), cards.PERSON)
        if not await self.store.begin(player.id, day, number, match):
            raise NoSuchPlayer(deleted=True)
        token = token_for(player.key, table_id)
        await self._hub.create(table_id, *cards.first_entries(day, game, number, name, token))
        return table_id

    async def require_not_todays(self, record: Json) -> None:
        """Refuse a checked record that holds a daily deal that others can still play.

        Only the players' own hand is compared. Comparing whole deals would let a player test a
        guess at the cards that they cannot see.
        """
        for day in await self.store.open_days(self._now()):
            todays = [cards.record_of(day, record["game"], n + 1) for n in range(cards.DEALS)]
            secret = {each["deals"][0]["hands"][cards.SEAT] for each in todays}
            if any(hand in secret for deal in record["deals"] for hand in deal["hands"]):
                raise Withheld

    def review_if_finished(self, table: Table) -> None:
        """If the table has finished a daily deal, have that reviewed."""
        is_daily = table.duplicate and table.duplicate.cards.startswith(cards.PREFIX)
        if is_daily and table.turn is None:
            self.review(table.id)

    def review(self, table_id: str) -> None:
        """Work out and store what a finished deal's decisions cost, in the background."""
        if table_id not in self._reviewing:
            self._reviewing[table_id] = asyncio.create_task(self._save_cost(table_id))

    async def _save_cost(self, table_id: str) -> None:
        """No client is charged for the review, since each deal has already cost one a table."""
        try:
            with suppress(ApiError):  # The player's next look at the result tries again.
                (deal,) = (await self._hub.read(table_id, None)).require_match().finished_deals
                find = self._reviews.find_or_start
                job = await find(deal, cards.SEAT, None, lambda: None, retry=True)
                while not (job.review or job.failed):
                    await job.wait_for_change()
                if job.review:
                    cost = deal_cost(deal.game.name, job.review.decisions)
                    await self.store.save_cost(table_id, cost)
        finally:
            del self._reviewing[table_id]

    def close(self) -> None:
        """Stop waiting for reviews."""
        for task in self._reviewing.values():
            task.cancel()
