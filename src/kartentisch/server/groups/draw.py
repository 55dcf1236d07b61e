"""Draws an evening's seats, so that people meet different opponents: the social golfer problem."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from kartentisch.server.errors import ApiError

PEOPLE = range(3, 61)
MAX_SWAPS = 20_000
TEMPERATURE = 0.25  # At first, a swap that repeats one more pair is kept about one time in 50.


class DrawnTable(NamedTuple):
    """People in the order of their seats. At a real table, they play with real cards."""

    people: list[int]
    is_real: bool


def table_sizes(
    people: int, without_phone: int, real_tables: int, seats: int, allowed: range
) -> tuple[list[int], list[int]]:
    """Return how many people sit at each real table, and at each online one.

    `seats` is the usual size of a table, and `allowed` are those that the game can have.
    """
    if people not in PEOPLE:
        message = f"a round needs {PEOPLE[0]} to {PEOPLE[-1]} people"
        raise ApiError("bad-attendance", message, least=PEOPLE[0], most=PEOPLE[-1])
    real = max(real_tables * seats, without_phone, seats if without_phone else 0)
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


def draw(
    people: Sequence[int],
    without_phone: Collection[int],
    sizes: tuple[list[int], list[int]],
    earlier: Iterable[Sequence[int]],
    rng: Random,
) -> list[DrawnTable]:
    """Seat the people by simulated annealing, given the `earlier` tables of the evening.

    A pair costs the square of how often it has met, so a third meeting is worse than two seconds.
    """
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    cost = {one: {other: met[one, other] ** 2 for other in people} for one in people}
    waiting = sorted(rng.sample(people, len(people)), key=without_phone.__contains__)
    tables = [
        DrawnTable([waiting.pop() for _ in range(size)], is_real)
        for is_real, some in zip((True, False), sizes, strict=True)
        for size in some
    ]
    places = [(table, seat) for table in tables for seat in range(len(table.people))]

    def cost_at(table: DrawnTable, person: int, replaced: int) -> int:
        return sum(cost[person][other] for other in table.people if other != replaced)

    total = sum(cost_at(table, table.people[seat], -1) for table, seat in places) // 2
    for step in range(MAX_SWAPS):
        if not total:
            break
        (here, seat), (there, other_seat) = rng.choice(places), rng.choice(places)
        one, other = here.people[seat], there.people[other_seat]
        needs_real_cards = one in without_phone or other in without_phone
        if here is there or (needs_real_cards and here.is_real != there.is_real):
            continue
        change = cost_at(there, one, other) + cost_at(here, other, one)
        change -= cost_at(here, one, one) + cost_at(there, other, other)
        if change <= rng.expovariate(1) * TEMPERATURE * (1 - step / MAX_SWAPS):
            here.people[seat], there.people[other_seat], total = other, one, total + change
    for table in tables:
        rng.shuffle(table.people)
    return tables
