"""The routes of the daily deal."""

from collections.abc import Sequence

import sqlalchemy as sql
from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.games import GAMES, game_name
from kartentisch.match.players import player_name
from kartentisch.server.context import PRIVATE, Caller, KeyedRequest, TableId
from kartentisch.server.daily import cards, queries, service, standings
from kartentisch.server.daily.queries import DailyDeal
from kartentisch.server.errors import Conflict
from kartentisch.server.storage.devices import Device, authenticate
from kartentisch.server.storage.schema import players
from kartentisch.server.storage.transaction import Transaction

router = APIRouter(prefix="/api/daily", tags=PRIVATE)


class DailyRequest(KeyedRequest):
    """What making a table needs on this server. Where no others play, any `name` will do."""

    name: str = ""
    passphrase: str | None = None


class Attempt(BaseModel):
    """A player's deals of one day. Only all of them earn a `ranking`."""

    day: str
    deals: list[DailyDeal]
    ranking: standings.Ranking | None


class Today(BaseModel):
    """How many of each game's `deals` the player has `finished` in their present attempt.

    New cards come in `seconds_left`. For a game that has `seconds_to_finish`, the present attempt
    is still that of the day before.
    """

    day: str
    seconds_left: int
    seconds_to_finish: dict[str, int]
    deals: int
    finished: dict[str, int]


class DailyPage(Today):
    """One game's present attempt, and the last one before it."""

    level: str
    attempt: Attempt
    previous: Attempt | None


def _today(transaction: Transaction, played: Sequence[DailyDeal]) -> tuple[Today, dict[str, str]]:
    """Return the player's standing, and the day of their present attempt at each game."""
    now = transaction.now
    today, overdue = cards.local_day(now), service.unfinished_days(transaction, played)
    days = {game: overdue[game].day if game in overdue else str(today) for game in GAMES}
    done = [
        each.game for each in played if each.day == days[each.game] and each.penalty is not None
    ]
    return Today(
        day=str(today),
        seconds_left=int(cards.end_of(today) - now) + 1,
        seconds_to_finish={game: int(day.ends_at - now) + 1 for game, day in overdue.items()},
        deals=cards.DEALS,
        finished={game: done.count(game) for game in GAMES},
    ), days


def _attempt(
    transaction: Transaction, player: str, day: str, played: Sequence[DailyDeal]
) -> Attempt:
    deals, ranking = [each for each in played if each.day == day], None
    # The others' results hint at the cards, so they are for those who have finished.
    if sum(deal.penalty is not None for deal in deals) == cards.DEALS:
        totals = queries.totals(transaction, day, deals[0].game, cards.DEALS)
        levels = queries.totals_of_levels(transaction, day, deals[0].game, cards.DEALS)
        is_open = any(each.day == day for each in queries.open_days(transaction))
        ranking = standings.ranking(deals[0].game, totals, levels, player, is_open)
    return Attempt(day=day, deals=deals, ranking=ranking)


def _played(transaction: Transaction, key: str | None) -> tuple[str, list[DailyDeal]]:
    """A browser that has no player yet has played nothing."""
    player = authenticate(transaction, key).player if key else ""
    return player, queries.deals_of(transaction, player)


@router.get("")
async def read_today(caller: Caller) -> Today:
    """Get how far the player has come today."""

    def read(transaction: Transaction) -> Today:
        _, played = _played(transaction, caller.key)
        return _today(transaction, played)[0]

    return await caller.services.database.read(read)


@router.get("/games/{game}")
async def read_attempts(game: str, caller: Caller) -> DailyPage:
    """Get the player's results. A finished deal has no cost until it is reviewed."""
    game = game_name(game)

    def read(transaction: Transaction) -> DailyPage:
        player, played = _played(transaction, caller.key)
        today, days = _today(transaction, played)
        own = [deal for deal in played if deal.game == game]
        earlier = max((deal.day for deal in own if deal.day < days[game]), default=None)
        return DailyPage(
            **today.model_dump(),
            level=cards.LEVEL,
            attempt=_attempt(transaction, player, days[game], own),
            previous=_attempt(transaction, player, earlier, own) if earlier else None,
        )

    return await caller.services.database.read(read)


@router.post("/games/{game}")
async def play_next_deal(game: str, request: DailyRequest, caller: Caller) -> TableId:
    """Sit down to the first unfinished deal. Asking again gives the same table."""
    game = game_name(game)
    caller.check_passphrase(request.passphrase)
    caller.services.limits.tables.spend(caller.client)
    is_ranked = not caller.services.settings.is_alone

    def sit_down(transaction: Transaction, device: Device) -> str:
        name = transaction.column(sql.select(players.c.name).filter_by(id=device.player))[0]
        if is_ranked and not name:
            raise Conflict("no-name", "the ranking needs a name")
        name = name or player_name(request.name)
        return service.next_table(transaction, device.player, game, name, is_ranked)

    return TableId(id=await caller.change(sit_down))
