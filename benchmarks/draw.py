"""How fair the draw of a group's evening is: python -m benchmarks.draw [EVENINGS]

Each simulated club has 5 to 60 members, and a season of five evenings of up to six rounds. Some
have no phone, stay at home, come late or go early. A random draw gets the same tables.
"""

import sys
import time
from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

from benchmarks.measure import mean_with_margin
from kartentisch.server.groups.draw import draw
from kartentisch.server.groups.layout import DrawnTable, Format, table_sizes
from kartentisch.server.groups.memory import Memory

SCHLAG, KARIERT = range(4, 5), range(3, 6)
GAMES = [(4, SCHLAG)] * 3 + [(3, KARIERT), (4, KARIERT), (5, KARIERT)]
EVENINGS_A_SEASON = 5
DRAWBACKS = ("sitting out", "a short table", "bots")


class Evening(NamedTuple):
    """`rounds` lists who is there for each."""

    format: Format
    real_tables: int
    without_phone: set[int]
    rounds: list[list[int]]


def random_season(rng):
    """Return one club's evenings."""
    members = range(rng.randint(5, 60))
    share = rng.choice([0, 0, 0.1, 0.3, 0.7])
    without_phone = {each for each in members[1:] if rng.random() < share}
    format_ = Format(*rng.choice(GAMES), deals=rng.choice([3, 4, 5, 8, 12]))
    real_tables = rng.choice([0, 0, 1, 3, 20, 20])
    evenings = []
    for _ in range(EVENINGS_A_SEASON):
        count = rng.randint(2, 6)
        stays = dict.fromkeys(members, range(count))
        for each in members[5:]:
            cut = rng.randrange(1, count)
            spans = [range(count), range(0), range(cut), range(cut, count)]
            (stays[each],) = rng.choices(spans, [80, 10, 5, 5])
        rounds = [[each for each in members if n in stays[each]] for n in range(count)]
        evenings.append(Evening(format_, real_tables, without_phone, rounds))
    return evenings


def random_draw(people, without_phone, real_tables, format_, _memories, rng):
    """Draw lots, with those who have no phone somewhere among the real seats."""
    real, online = table_sizes(len(people), len(without_phone), real_tables, format_)
    order = sorted(rng.sample(people, len(people)), key=without_phone.__contains__, reverse=True)
    seats = iter(rng.sample(order[: sum(real)], sum(real)) + order[sum(real) :])
    return [
        DrawnTable(people=[next(seats) for _ in range(size)], is_real=index < len(real))
        for index, size in enumerate(real + online)
    ]


def play(evenings, method, rng):
    """Yield each evening's rounds, as this method draws them."""
    season = Memory()
    for format_, real_tables, without_phone, attendance in evenings:
        tonight, rounds = Memory(), []
        for people in attendance:
            no_phone = without_phone & {*people}
            rounds.append(method(people, no_phone, real_tables, format_, (tonight, season), rng))
            tonight.add_round([(table, format_) for table in rounds[-1]])
        for tables in rounds:
            season.add_round([(table, format_) for table in tables])
        yield rounds


def counts(rounds, format_):
    """Count each person's rounds of each kind, without the draw's own description of a seat."""
    counted = {name: Counter() for name in (*DRAWBACKS, "leading")}
    for table in (table for tables in rounds for table in tables):
        people, extra = table.people, len(table.people) - format_.allowed[-1]
        if extra > 0:  # The first seats sit out the first deal, and one more each later one.
            counted["sitting out"].update(people[: extra + format_.deals - 1])
        elif len(people) < format_.seats:
            counted["a short table" if table.is_real else "bots"].update(people)
        counted["leading"][people[max(1, extra)]] += 1
    return counted


def spreads(evening, rounds):
    """Return by how much each count differs among those who stay. Only phones can get bots."""
    stayers = set.intersection(*map(set, evening.rounds))
    spread = {}
    for name, count in counts(rounds, evening.format).items():
        own = [
            count[each] for each in stayers - (evening.without_phone if name == "bots" else {-1})
        ]
        spread[name] = max(own) - min(own)
    return spread


def meetings(rounds):
    """Count how often each pair has shared a table."""
    tables = (table for each in rounds for table in each)
    return Counter(pair for table in tables for pair in combinations(sorted(table.people), 2))


def repeats(rounds):
    met = meetings(rounds)
    return met.total() - len(met)


def lacks_a_writer(evening, rounds):
    """Whether a table has nobody with a phone, while another has two at real cards."""
    phones = [
        [len({*table.people} - evening.without_phone) for table in tables if table.is_real]
        for tables in rounds
    ]
    return any(0 in each and max(each) > 1 for each in phones)


def report(method, seasons):
    results, season_repeats, start = [], [], time.process_time()
    for seed, evenings in enumerate(seasons):
        played = [*play(evenings, method, Random(seed))]
        results += zip(evenings, played, strict=True)
        season_repeats.append(repeats([tables for rounds in played for tables in rounds]))
    draws = sum(len(rounds) for _, rounds in results)
    print(f"{method.__name__}: {1000 * (time.process_time() - start) / draws:.0f} ms a round")
    all_spreads = [spreads(*each) for each in results]
    for name in (*DRAWBACKS, "leading"):
        print(f"  {name} differs by more than one in {sum(each[name] > 1 for each in all_spreads)}")
    for (evening, rounds), spread in zip(results, all_spreads, strict=True):
        if method is draw and any(spread[name] > 1 for name in DRAWBACKS):
            phones = [len({*people} - evening.without_phone) for people in evening.rounds]
            sizes = [[len(table.people) for table in tables] for tables in rounds]
            print(f"  uneven, with {phones} phones at {sizes}")
    print(f"  a table lacks a writer needlessly in {sum(lacks_a_writer(*e) for e in results)}")
    print(f"  repeats an evening: {mean_with_margin([repeats(r) for _, r in results], 1)}")
    print(f"  evenings with no repeat: {sum(not repeats(rounds) for _, rounds in results)}")
    print(f"  repeats a season: {mean_with_margin(season_repeats, 0)}")


def main(evenings="1000"):
    rng = Random(0)
    seasons = [random_season(rng) for _ in range(int(evenings) // EVENINGS_A_SEASON)]
    print(f"{len(seasons) * EVENINGS_A_SEASON} evenings")
    for method in (draw, random_draw):
        report(method, seasons)
    sixteen = Evening(Format(4, SCHLAG, 4), 0, set(), [[*range(16)]] * 5)
    played = [r for n in range(len(seasons) // 5) for r in play([sixteen] * 5, draw, Random(n))]
    print(
        f"16 people, 5 rounds: a repeat in {sum(repeats(r) > 0 for r in played)} of {len(played)}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
