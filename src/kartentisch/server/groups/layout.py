"""A round's tables: how many there are, who may sit at one, and what each seat means."""

import math
from collections.abc import Collection, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from kartentisch.coach.pad import sitting_out
from kartentisch.games import load_game
from kartentisch.server.errors import ApiError
from kartentisch.server.groups.models import Terms
from kartentisch.server.sheets import MAX_PEOPLE

PEOPLE = range(3, 61)
MAX_TABLES = 30
FIRST_DEALER = 0  # This seat deals first at every drawn table, so the draw decides who leads.

Drawback = Literal["sitting-out", "short-table", "bots"]


class DrawnTable(BaseModel):
    """Members in the order of their seats. At a real table, they play with real cards.

    A table's number is its place in the round's list, so one that is not used stays there empty.
    """

    people: Annotated[list[int], Field(max_length=PEOPLE[-1])]
    is_real: bool


class Format(NamedTuple):
    """The usual number of `seats` at a table, those that the game allows, and a round's deals."""

    seats: int
    allowed: range
    deals: int

    @classmethod
    def of(cls, terms: Terms, deals: int) -> "Format":
        """Return the format of a match of so many deals on these terms."""
        return cls(terms.seats, load_game(terms.game).seats, deals)


class SeatRole(NamedTuple):
    """What a seat means for the person who gets it."""

    drawback: Drawback | None
    deals_out: int
    leads: bool


def seats_of(size: int, is_real: bool, format_: Format) -> list[SeatRole]:
    """Describe each seat of a table of so many people."""
    out = [sitting_out(size, format_.allowed[-1], deal + 1) for deal in range(format_.deals)]
    # Sitting out begins with the dealer, and the first to their left who plays leads.
    leader = FIRST_DEALER + max(1, size - format_.allowed[-1])
    shared: Drawback | None = None
    if size < format_.seats:
        shared = "short-table" if is_real else "bots"
    counts = (sum(seat in each for each in out) for seat in range(size))
    return [
        SeatRole("sitting-out" if count else shared, count, seat == leader)
        for seat, count in enumerate(counts)
    ]


def require_attendance(people: int) -> None:
    """Refuse a round of too few people, or too many."""
    if people not in PEOPLE:
        message = f"a round needs {PEOPLE[0]} to {PEOPLE[-1]} people"
        raise ApiError("bad-attendance", message, least=PEOPLE[0], most=PEOPLE[-1])


def table_sizes(
    people: int, without_phone: int, real_tables: int, format_: Format
) -> tuple[list[int], list[int]]:
    """Return how many people sit at each real table, and at each online one.

    Each real table has room for somebody who can write. If none was asked for, those without a
    phone get so many that they fill only half of the seats, and so meet the others.
    """
    require_attendance(people)
    seats, allowed, _ = format_
    share = seats - 1 if real_tables else math.ceil(seats / 2)
    real = seats * max(real_tables, math.ceil(without_phone / share))
    if real and people - real < 2:  # One person alone among bots would have nobody to beat.
        real = people
    if real and real < allowed[0]:
        message = f"a table with real cards needs {allowed[0]} people"
        raise ApiError("too-few-for-real-cards", message, least=allowed[0])
    # Nobody sits out if more tables, or larger ones, can seat them.
    count = min(max(real // seats, math.ceil(real / allowed[-1])), real // allowed[0])
    return _even(real, count), _even(people - real, math.ceil((people - real) / seats))


def _even(people: int, tables: int) -> list[int]:
    return [(people + step) // tables for step in reversed(range(tables))]


def require_playable(
    number: int, table: DrawnTable, without_phone: Collection[int], format_: Format
) -> None:
    """Refuse a table at which the match cannot be played or scored."""
    least, most = (format_.allowed[0], MAX_PEOPLE) if table.is_real else (2, format_.seats)
    if not least <= len(table.people) <= most:
        code = "real-table-size" if table.is_real else "online-table-size"
        message = f"table {number} needs {least} to {most} people"
        raise ApiError(code, message, table=number, least=least, most=most)
    if not table.is_real and any(each in without_phone for each in table.people):
        message = f"somebody at table {number} has no phone, so it needs real cards"
        raise ApiError("needs-real-cards", message, table=number)


def people_of(tables: Sequence[DrawnTable]) -> list[int]:
    """Return all who have a seat."""
    return [each for table in tables for each in table.people]
