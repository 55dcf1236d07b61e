"""A day's cards, and the tables that deal them. All of it follows from the day's secret."""

from datetime import date, datetime, time, timedelta

from kartentisch.core.values import Json
from kartentisch.server.daily.queries import DayRow
from kartentisch.server.tables import duplicate, entries

DEALS = 3
SEATS = 4
SEAT = 0
PERSON = 1  # A person's id is the version of the entry that brings them.
GRACE_SECONDS = 3600  # An attempt that was begun on its day has this long after midnight to end.
LEVEL = "strong"  # Reviews assume opponents of this level.
PREFIX = "daily/"  # The names of these cards begin with it, and the page knows them by that.


def local_day(now: float) -> date:
    """Return the date in the server's own time zone."""
    return datetime.fromtimestamp(now).date()


def end_of(day: date) -> float:
    """Return the time of the midnight that ends the day, which may have 23 or 25 hours."""
    return datetime.combine(day + timedelta(1), time.min).timestamp()


def new_day(day: date) -> DayRow:
    """Return the day with a new secret."""
    return DayRow(day.isoformat(), duplicate.new_secret(), end_of(day) + GRACE_SECONDS)


def public_day(day: date) -> DayRow:
    """Return the day as every site has it. No others play there, so the date is its secret."""
    return new_day(day)._replace(secret=day.isoformat())


def record_of(day: DayRow, game: str, number: int) -> Json:
    """Return that deal of the day, before its first move."""
    return duplicate.record_of(day.secret, game, SEATS, number)


def first_entries(
    day: DayRow, game: str, number: int, name: str
) -> tuple[entries.TableCreated, entries.MatchStarted]:
    """Return the entries that make and start a player's table for that deal."""
    shared = entries.Duplicate(
        cards=f"{PREFIX}{day.day}/{number}",
        seed=duplicate.bot_seed(day.secret, game, number),
        withheld_until=day.ends_at,
    )
    created = entries.TableCreated(
        game=game,
        seats=SEATS,
        rules=duplicate.RULES,
        bots=LEVEL,
        seat=SEAT,
        name=name,
        duplicate=shared,
    )
    bots = [None if seat == SEAT else LEVEL for seat in range(SEATS)]
    return created, entries.MatchStarted(bots=bots, record=record_of(day, game, number))
