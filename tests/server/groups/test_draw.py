"""An evening's seats."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from kartentisch.server.errors import ApiError
from kartentisch.server.groups.draw import draw, table_sizes

SCHLAG, KARIERT = range(4, 5), range(3, 6)


def test_any_number_of_people_gets_tables_at_which_the_game_can_be_played():
    games = [(4, SCHLAG), (3, KARIERT), (4, KARIERT), (5, KARIERT)]
    for people, (seats, allowed), wanted in product(range(3, 61), games, (0, 1, 3, 20)):
        for no_phone in {0, 1, people // 2, people}:
            if people < allowed[0] and (wanted or no_phone):
                continue
            real, online = table_sizes(people, no_phone, min(wanted, 20), seats, allowed)
            assert sum(real + online) == people
            assert sum(real) >= max(no_phone, min(people, wanted * seats))
            assert all(allowed[0] <= size <= 7 for size in real)
            assert all(2 <= size <= seats for size in online)
            assert len(real + online) <= 21
            assert allowed is SCHLAG or max(real, default=0) <= 5


@pytest.mark.parametrize(
    ("case", "sizes"),
    [
        ((9, 0, 1, 4, SCHLAG), ([4], [3, 2])),
        ((9, 0, 20, 4, SCHLAG), ([5, 4], [])),
        ((5, 1, 0, 4, SCHLAG), ([5], [])),
        ((3, 0, 0, 4, SCHLAG), ([], [3])),
        ((6, 0, 20, 4, KARIERT), ([3, 3], [])),
    ],
)
def test_the_sizes(case, sizes):
    assert table_sizes(*case) == sizes


@pytest.mark.parametrize(
    ("case", "code"),
    [
        ((2, 0, 0), "bad-attendance"),
        ((61, 0, 0), "bad-attendance"),
        ((3, 1, 0), "too-few-for-real-cards"),
    ],
)
def test_what_cannot_be_seated_is_refused(case, code):
    with pytest.raises(ApiError) as refusal:
        table_sizes(*case, 4, SCHLAG)
    assert refusal.value.code == code


def meetings(people, rounds, no_phone=(), real_tables=0, seed=0):
    rng, earlier = Random(seed), []
    sizes = table_sizes(people, len(no_phone), real_tables, 4, SCHLAG)
    for _ in range(rounds):
        tables = draw(range(people), no_phone, sizes, earlier, rng)
        assert sorted(person for table in tables for person in table.people) == [*range(people)]
        assert all(table.is_real for table in tables if {*table.people} & {*no_phone})
        earlier += [table.people for table in tables]
    return Counter(pair for table in earlier for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(("people", "rounds"), [(9, 4), (16, 2), (20, 3), (28, 5), (60, 10)])
def test_with_enough_people_nobody_meets_twice(people, rounds):
    assert max(meetings(people, rounds).values()) == 1


def test_with_few_people_as_few_meet_twice_as_can_be():
    # Each new table of four takes two from each old one, which repeats two pairs.
    assert Counter(meetings(8, 2).values()) == {1: 16, 2: 4}


def test_people_without_a_phone_stay_at_real_tables_and_still_meet_new_ones():
    assert max(meetings(24, 3, no_phone={0, 1}, real_tables=2).values()) == 1
