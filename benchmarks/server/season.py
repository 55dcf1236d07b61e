"""How a season's page grows with its matches: python -m benchmarks.server.season [DATABASE]

Two groups of 20 on one server have played 500 and 5,000 matches, 10 on each evening. Their
requests take turns. A page is two of them: the group, and then its season.
"""

import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks.measure import interval
from kartentisch.server.groups.change import changing
from kartentisch.server.groups.models import Evening, GroupMatch, SeatOutcome
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.storage.schema import rounds
from kartentisch.server.storage.urls import sqlite_in
from tests.support.group import PLAN, found
from tests.support.server import Server, ok

SIZES = (500, 5000)
PEOPLE, MATCHES_AN_EVENING, REPEATS = 20, 10, 50


def add_evenings(server, group_id, count, matches):
    """Give a new group so many evenings. The results are random, and stored as real ones are."""
    rng = Random(0)

    def add_evening(change, number):
        group, day = change.group, str(date(2020, 1, 1) + timedelta(weeks=number))
        when = {"day": day, "round": 1, "terms": group.terms}
        group.evening = Evening(number=number, is_over=True, **PLAN, **when)
        change.save()
        change.transaction.add(
            rounds, {"group_id": group_id, "evening": number, "number": 1, "secret": ""}
        )
        for _ in range(matches):
            members = rng.sample(range(len(group.members)), 4)
            outcomes = {member: SeatOutcome(False, rng.randrange(50) * 10) for member in members}
            what = {"kind": "pad", "members": members, "is_finished": True, "season": 1}
            match = GroupMatch(number=group.last_match + 1, evening=number, **when, **what)
            change.save_match(match, table_scores(outcomes))

    def add_all(transaction):
        with changing(transaction, group_id) as change:
            for number in range(1, count + 1):
                add_evening(change, number)

    server.run(server.services.database.change(add_all))


def group_with(server, matches):
    """Return the organiser of a group that has played so many matches."""
    (organiser,) = found(server)
    for number in range(1, PEOPLE):
        organiser.do("members", name=f"Member {number}")
    add_evenings(server, organiser.group_id, matches // MATCHES_AN_EVENING, MATCHES_AN_EVENING)
    assert sum(count for _, count in organiser.season().values()) == 4 * matches
    return organiser


def page_milliseconds(member):
    start = time.perf_counter()
    ok(member.get())
    ok(member.get("seasons/1"))
    return 1000 * (time.perf_counter() - start)


def main(database=None):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(database or sqlite_in(Path(folder)))
        groups = [group_with(server, size) for size in SIZES]
        runs = [[*map(page_milliseconds, groups)] for _ in range(REPEATS)]
        server.closing.close()
        server.stop()
    for size, times in zip(SIZES, zip(*runs, strict=True), strict=True):
        print(f"{size} matches: {interval(times, 1)} ms; the slowest {max(times):.0f}")
    print(f"ratio: {interval([large / small for small, large in runs], 1)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
