"""Has each level play the daily deals in the players' seat, so that everybody has rivals.

What is left to do follows from the database, so a crash loses nothing.
"""

import asyncio
from contextlib import suppress

from kartentisch.bots.levels import BOTS
from kartentisch.match.match import load_state
from kartentisch.server import topics
from kartentisch.server.daily import cards, queries
from kartentisch.server.daily.queries import DayRow
from kartentisch.server.errors import ApiError
from kartentisch.server.services import Services
from kartentisch.server.storage.schema import daily_levels
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import duplicate

SECONDS_AFTER_FAILURE = 10


async def run(services: Services) -> None:
    """Work until cancelled. With nothing to do, this makes no query."""
    begun = asyncio.Event()
    with services.database.changes.listening(topics.DAILY_BEGUN, begun.set):
        while True:
            begun.clear()
            with suppress(ApiError):  # The database is down, or a bot has failed.
                if not await step(services):
                    await begun.wait()
                continue
            await asyncio.sleep(SECONDS_AFTER_FAILURE)


async def step(services: Services) -> bool:
    """Have one level play one deal, and say whether there was any left to play."""
    if not (job := await services.database.read(_next_job)):
        return False
    day, game, number, level = job
    penalty = await _play(services, *job)

    def store(transaction: Transaction) -> None:
        deal = {"day": day.day, "game": game, "number": number}
        transaction.add(daily_levels, deal | {"level": level, "penalty": penalty})
        if number == cards.DEALS:
            transaction.announce(topics.DAILY)

    await services.database.change(store)
    return True


def _next_job(transaction: Transaction) -> tuple[DayRow, str, int, str] | None:
    """The quick levels come first. A day that nobody plays costs nothing."""
    days = {day.day: day for day in queries.open_days(transaction)}
    begun = queries.begun_deals(transaction, days)
    played = queries.deals_of_levels(transaction, days)
    for level in BOTS:
        for day, game, number in begun:
            if (day, game, number, level) not in played:
                return days[day], game, number, level
    return None


async def _play(services: Services, day: DayRow, game: str, number: int, level: str) -> int:
    """Return the level's penalty. Each move queues by itself, so no table waits long for it."""
    match = load_state(cards.record_of(day, game, number))
    seed = duplicate.bot_seed(day.secret, game, number)
    while (seat := match.position.turn) is not None:
        bot = level if seat == cards.SEAT else cards.LEVEL
        match.play(await services.bot_pool.move_of_level(bot, match.view(seat), seed, None))
    return match.position.penalties[cards.SEAT]
