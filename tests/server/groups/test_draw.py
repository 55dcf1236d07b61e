"""An evening's seats. `benchmarks/draw.py` makes the same checks on many more evenings."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from benchmarks.draw import (
    DRAWBACKS,
    KARIERT,
    SCHLAG,
    Evening,
    counts,
    lacks_a_writer,
    meetings,
    play,
    random_draw,
    random_season,
    repeats,
    spreads,
)
from kartentisch.server.errors import ApiError
from kartentisch.server.groups.draw import draw
from kartentisch.server.groups.layout import MAX_TABLES, Format, people_of, table_sizes

FOUR = Format(4, SCHLAG, 4)


def test_any_number_of_people_gets_tables_at_which_the_game_can_be_played():
    games = [(4, SCHLAG), (3, KARIERT), (4, KARIERT), (5, KARIERT)]
    for people, (seats, allowed), wanted in product(range(3, 61), games, (0, 1, 3, 20)):
        for no_phone in {0, 1, people // 2, people}:
            if people < allowed[0] and (wanted or no_phone):
                continue
            real, online = table_sizes(people, no_phone, wanted, Format(seats, allowed, 4))
            assert sum(real + online) == people
            assert sum(real) >= max(no_phone, min(people, wanted * seats))
            assert not online or sum(real) - no_phone >= len(real)
            assert all(allowed[0] <= size <= 7 for size in real)
            assert all(2 <= size <= seats for size in online)
            assert len(real + online) <= MAX_TABLES
            assert allowed is SCHLAG or max(real, default=0) <= 5


@pytest.mark.parametrize(
    ("case", "sizes"),
    [
        ((9, 0, 1, FOUR), ([4], [3, 2])),
        ((9, 0, 20, FOUR), ([5, 4], [])),
        ((5, 1, 0, FOUR), ([5], [])),
        ((3, 0, 0, FOUR), ([], [3])),
        ((12, 4, 1, FOUR), ([4, 4], [4])),
        ((6, 0, 20, Format(4, KARIERT, 4)), ([3, 3], [])),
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
        table_sizes(*case, FOUR)
    assert refusal.value.code == code


def evening_of(people, rounds, no_phone=(), real_tables=0, format_=FOUR):
    return Evening(format_, real_tables, {*no_phone}, [[*range(people)]] * rounds)


def drawn(*evenings, seed=0):
    """Return all rounds of a season of these evenings."""
    return [tables for rounds in play(evenings, draw, Random(seed)) for tables in rounds]


def test_simulated_evenings_are_fair_and_a_random_draw_is_not():
    rng, uneven, repeated = Random(1), Counter(), Counter()
    for evenings in [random_season(rng)[:2] for _ in range(12)]:
        for method in (draw, random_draw):
            for evening, rounds in zip(evenings, play(evenings, method, rng), strict=True):
                spread = spreads(evening, rounds)
                uneven[method] += any(spread[name] > 1 for name in DRAWBACKS)
                uneven[method] += lacks_a_writer(evening, rounds)
                repeated[method] += repeats(rounds)
                for people, tables in zip(evening.rounds, rounds, strict=True):
                    assert sorted(people_of(tables)) == people
                    assert all(
                        t.is_real or evening.without_phone.isdisjoint(t.people) for t in tables
                    )
    assert uneven[draw] == 0 < uneven[random_draw]
    assert repeated[draw] < repeated[random_draw]


@pytest.mark.parametrize(
    ("name", "evening"),
    [
        ("sitting out", evening_of(9, 2, real_tables=20)),
        ("sitting out", evening_of(9, 2, no_phone=range(6), real_tables=20)),
        ("sitting out", evening_of(5, 2, real_tables=20)),
        ("bots", evening_of(11, 2)),
        ("a short table", evening_of(7, 2, real_tables=20, format_=Format(4, KARIERT, 3))),
    ],
)
def test_a_drawback_goes_round_from_one_evening_to_the_next(name, evening):
    rounds = drawn(*[evening] * 4)
    for played in range(1, len(rounds) + 1):
        count = counts(rounds[:played], evening.format)[name]
        own = [count[each] for each in evening.rounds[0]]
        assert max(own) - min(own) <= 1 <= max(own)


def test_with_nothing_to_go_by_anybody_can_get_any_seat():
    evening = evening_of(9, 1, no_phone={8}, real_tables=20)
    assert {drawn(evening, seed=seed)[0][0].people[0] for seed in range(40)} == {*range(9)}


def test_a_latecomer_has_no_rounds_with_bots_to_catch_up_on():
    evening = Evening(FOUR, 0, set(), [[*range(6)]] * 3 + [[*range(7)]] * 3)
    assert counts(drawn(evening)[3:], FOUR)["bots"][6] in (1, 2)


@pytest.mark.parametrize("seed", range(10))
def test_sixteen_people_play_five_rounds_and_nobody_meets_anybody_twice(seed):
    played = drawn(*[evening_of(16, 5)] * 2, seed=seed)
    for rounds in (played[:5], played[5:]):
        assert Counter(meetings(rounds).values()) == {1: 16 * 15 // 2}


@pytest.mark.parametrize(("people", "rounds"), [(9, 4), (20, 3), (28, 5), (60, 10)])
def test_with_enough_people_nobody_meets_twice(people, rounds):
    assert repeats(drawn(evening_of(people, rounds))) == 0


def test_with_few_people_as_few_meet_twice_as_can_be():
    # Each new table of four takes two from each old one, which repeats two pairs.
    assert Counter(meetings(drawn(evening_of(8, 2))).values()) == {1: 16, 2: 4}


def test_the_next_evening_brings_new_people_together():
    assert repeats(drawn(*[evening_of(40, 1)] * 3)) == 0


def test_the_lead_goes_round_within_an_evening_and_over_the_season():
    for evenings in ([evening_of(4, 4)], [evening_of(4, 1)] * 4):
        assert counts(drawn(*evenings), FOUR)["leading"] == dict.fromkeys(range(4), 1)


@pytest.mark.parametrize("real_tables", [0, 2, 20])
def test_people_without_a_phone_mix_with_the_others(real_tables):
    evening = evening_of(24, 3, no_phone=range(4), real_tables=real_tables)
    rounds = drawn(evening)
    assert all(table.is_real or min(table.people) >= 4 for tables in rounds for table in tables)
    assert all(max(table.people) >= 4 for tables in rounds for table in tables)
    assert repeats(rounds) == 0
