"""Gives each player the day's deals, one after the other, and keeps their cards secret."""

from collections.abc import Sequence

from kartentisch.core.values import Json
from kartentisch.server import topics
from kartentisch.server.daily import cards, queries
from kartentisch.server.daily.queries import DailyDeal, DayRow
from kartentisch.server.errors import Conflict, Withheld
from kartentisch.server.live import seats
from kartentisch.server.storage.schema import daily_deals, days
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import new_id


def unfinished_days(transaction: Transaction, played: Sequence[DailyDeal]) -> dict[str, DayRow]:
    """Return, by game, the earlier day whose attempt the player has begun and can still end."""
    found, today = {}, str(cards.local_day(transaction.now))
    for day in queries.open_days(transaction):
        own = [deal for deal in played if deal.day == day.day < today]
        for game in {deal.game for deal in own}:
            if sum(each.game == game and each.penalty is not None for each in own) < cards.DEALS:
                found[game] = day
    return found


def _today(transaction: Transaction, is_ranked: bool) -> DayRow:
    today = cards.local_day(transaction.now)
    if not (day := queries.find_day(transaction, str(today))):
        day = cards.new_day(today) if is_ranked else cards.public_day(today)
        transaction.add(days, day._asdict())
    return day


def next_table(transaction: Transaction, player: str, game: str, name: str, is_ranked: bool) -> str:
    """Return the table of the player's first unfinished deal, and make it if need be."""
    played = queries.deals_of(transaction, player)
    day = unfinished_days(transaction, played).get(game) or _today(transaction, is_ranked)
    begun = [deal for deal in played if (deal.day, deal.game) == (day.day, game)]
    number = 1 + sum(deal.penalty is not None for deal in begun)
    if number > cards.DEALS:
        raise Conflict("already-played", "you have played today's deals of this game")
    table_id = begun[-1].table_id if len(begun) == number else new_id()
    if seats.create_table(transaction, table_id, *cards.first_entries(day, game, number, name)):
        seats.bind(transaction, table_id, cards.PERSON, player)
    deal = {"day": day.day, "game": game, "player": player, "number": number, "table_id": table_id}
    transaction.add(daily_deals, deal | {"begun_at": transaction.now, "due_at": day.ends_at})
    transaction.announce(topics.DAILY_BEGUN, here_only=True)
    return table_id


def is_in_play(open_days: Sequence[DayRow], record: Json) -> bool:
    """Say whether a checked record holds a daily deal of one of these days.

    Only the players' own hand is compared. Comparing whole deals would let a player test a guess
    at the cards that they cannot see.
    """
    secret = {
        cards.record_of(day, record["game"], number + 1)["deals"][0]["hands"][cards.SEAT]
        for day in open_days
        for number in range(cards.DEALS)
    }
    return any(hand in secret for deal in record["deals"] for hand in deal["hands"])


def require_not_in_play(transaction: Transaction, record: Json) -> None:
    """Refuse a checked record that holds a daily deal which others can still play."""
    if is_in_play(queries.open_days(transaction), record):
        raise Withheld
