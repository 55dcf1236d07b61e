"""A day's cards, and the tables that deal them. All of it follows from the day's secret."""

from datetime import date, datetime, time, timedelta
from hashlib import shake_256

from kartentisch.core.game import all_rules
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match import shuffle
from kartentisch.match.header import MatchHeader
from kartentisch.match.players import player_names
from kartentisch.match.record import write_record
from kartentisch.server.storage.daily import DayRow
from kartentisch.server.tables import entries
from kartentisch.server.tables.tokens import digest

DEALS = 3
SEATS = 4
SEAT = 0
PERSON = 1  # A person's id is the version of the entry that brings them.
LEVEL = "strong"  # Reviews assume opponents of this level.
RULES = {"deals": 1}
PREFIX = "daily/"  # The names of these cards begin with it, and the page knows them by that.


def local_day(now: float) -> date:
    """Return the date in the server's own time zone."""
    return datetime.fromtimestamp(now).date()


def end_of(day: date) -> float:
    """Return the time of the midnight that ends the day, which may have 23 or 25 hours."""
    return datetime.combine(day + timedelta(1), time.min).timestamp()


def new_day(day: date) -> DayRow:
    """Return the day with a secret from the operating system, so that nobody can foresee it."""
    return DayRow(day.isoformat(), shuffle.new_key(None).hex(), end_of(day))


def record_of(day: DayRow, game_name: str, number: int) -> Json:
    """Return that deal before its first move. The deal passes to the left, as in a match."""
    game, key = load_game(game_name), f"{day.secret} {game_name}".encode()
    dealer = (shuffle.first_dealer(key, SEATS) + number - 1) % SEATS
    header = MatchHeader(game.name, player_names(game, SEATS), dealer, all_rules(game, RULES))
    return write_record(header, [(shuffle.shuffled(game.deck, key, number), [])])


def table_id(day: DayRow, game: str, number: int, player: str) -> str:
    """Return the id of the player's one table for that deal."""
    return digest("table", day.secret, game, number, player)[:24]


def token_for(player_key: str, table: str) -> str:
    """Return the player's token at a daily table. It is the same on each of their devices."""
    return shake_256(f"{player_key} token {table}".encode()).hexdigest(24)


def first_entries(
    day: DayRow, game: str, number: int, name: str, token: str
) -> tuple[entries.TableCreated, entries.MatchStarted]:
    """Return the entries that make and start a player's table for that deal."""
    duplicate = entries.Duplicate(
        cards=f"{PREFIX}{day.day}/{number}",
        seed=int(digest("bots", day.secret, game, number)[:15], 16),
        withheld_until=day.ends_at,
    )
    created = entries.TableCreated(
        game=game,
        seats=SEATS,
        rules=RULES,
        bots=LEVEL,
        seat=SEAT,
        name=name,
        tokens=[digest(token)],
        duplicate=duplicate,
    )
    bots = [None if seat == SEAT else LEVEL for seat in range(SEATS)]
    return created, entries.MatchStarted(bots=bots, record=record_of(day, game, number))
