"""The daily deal, for the player whose key is the request's bearer token."""

from collections.abc import Sequence
from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.games import GAMES, load_game
from kartentisch.server.api.changes import Ticket
from kartentisch.server.api.common import PRIVATE, KeyedRequest, OptionalToken, RequestContext
from kartentisch.server.api.tables import check_passphrase
from kartentisch.server.daily import cards, standings
from kartentisch.server.players.keys import token_for
from kartentisch.server.players.service import Player
from kartentisch.server.storage.daily import DailyDeal
from kartentisch.server.tables.seating import visible_name

router = APIRouter(prefix="/api/daily", tags=PRIVATE)


class DailyRequest(KeyedRequest):
    """The name to sit down under, and what making a table needs on this server."""

    name: str
    passphrase: str | None = None


class Attempt(BaseModel):
    """A player's deals of one day, with a token for each. Only all of them earn a `ranking`."""

    day: str
    deals: list[DailyDeal]
    tokens: list[str]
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
    streak: int
    finished: dict[str, int]


class DailyPage(Today):
    """One game's present attempt, and the last one before it."""

    level: str
    attempt: Attempt
    previous: Attempt | None


async def _today(
    caller: RequestContext, played: Sequence[DailyDeal]
) -> tuple[Today, dict[str, str]]:
    """Return the player's standing, and the day of their present attempt at each game."""
    now = caller.services.now()
    today, overdue = cards.local_day(now), await caller.services.daily.unfinished_days(played)
    days = {game: overdue[game].day if game in overdue else str(today) for game in GAMES}
    done = [
        each.game for each in played if each.day == days[each.game] and each.penalty is not None
    ]
    return Today(
        day=str(today),
        seconds_left=int(cards.end_of(today) - now) + 1,
        seconds_to_finish={game: int(day.ends_at - now) + 1 for game, day in overdue.items()},
        deals=cards.DEALS,
        streak=max(standings.streak(played, date.fromisoformat(day)) for day in days.values()),
        finished={game: done.count(game) for game in GAMES},
    ), days


async def _attempt(
    caller: RequestContext, player: Player, day: str, played: Sequence[DailyDeal]
) -> Attempt:
    daily, ranking = caller.services.daily, None
    deals = [each for each in played if each.day == day]
    for deal in deals:
        if deal.penalty is not None and deal.cost is None:
            daily.review(deal.table_id)  # A restart may have cut its review short.
    # Other players' results hint at the cards, so they are for those who have finished.
    if sum(deal.penalty is not None for deal in deals) == cards.DEALS:
        totals = await daily.store.totals(day, deals[0].game, cards.DEALS)
        ranking = standings.ranking(totals, player.id)
    return Attempt(
        day=day,
        deals=deals,
        tokens=[token_for(player.key, deal.table_id) for deal in deals],
        ranking=ranking,
    )


async def _played(caller: RequestContext) -> tuple[Player, list[DailyDeal]]:
    player = await caller.services.players.authenticate(caller.token)
    return player, await caller.services.daily.store.deals_of(player.id)


@router.get("")
async def read_today(caller: OptionalToken) -> Today:
    """Get how far the player has come today."""
    _, played = await _played(caller)
    today, _ = await _today(caller, played)
    return today


@router.get("/deals")
async def export_deals(caller: OptionalToken) -> list[DailyDeal]:
    """Get all the daily deals that the player has ever begun."""
    _, played = await _played(caller)
    return played


@router.get("/games/{game}")
async def read_attempts(game: str, caller: OptionalToken) -> DailyPage:
    """Get the player's results. Ask again while a finished deal has no cost yet."""
    player, played = await _played(caller)
    (today, days), game = await _today(caller, played), load_game(game).name
    own = [deal for deal in played if deal.game == game]
    earlier = max((deal.day for deal in own if deal.day < days[game]), default=None)
    return DailyPage(
        **today.model_dump(),
        level=cards.LEVEL,
        attempt=await _attempt(caller, player, days[game], own),
        previous=await _attempt(caller, player, earlier, own) if earlier else None,
    )


@router.post("/games/{game}")
async def play_next_deal(game: str, request: DailyRequest, caller: OptionalToken) -> Ticket:
    """Sit down to the first unfinished deal. Asking again gives the same seat."""
    services, game, name = caller.services, load_game(game).name, visible_name(request.name)
    player = await services.players.authenticate(caller.token)
    check_passphrase(caller, request.passphrase or "")
    services.limits.tables.spend(caller.client)
    table_id = await services.daily.next_table(player, game, name)
    return Ticket(id=table_id, seat=cards.SEAT, token=token_for(player.key, table_id))
