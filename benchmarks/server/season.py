"""How a season's page grows with its matches: python -m benchmarks.server.season [DATABASE]

Two groups of 20 on one server have played 500 and 5,000 matches, 15 on each evening. Their
requests take turns. A page is two of them: the group, and then its season.
"""

import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

from kartentisch.server.storage.group_matches import SeatOutcome

from benchmarks.measure import interval
from kartentisch.server.groups.models import GroupMatch
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.storage.urls import sqlite_in
from tests.support.group import found
from tests.support.server import Server, ok

SIZES = (500, 5000)
PEOPLE, MATCHES_AN_EVENING, REPEATS = 20, 15, 50


def group_with(server, matches):
    """Return a group's organiser. The results are random, and stored as real ones are."""
    (organiser,), rng = found(server), Random(0)
    for number in range(1, PEOPLE):
        organiser.do("members", name=f"Member {number}")

    def store_matches(change):
        for index in range(matches):
            evening, members = index // MATCHES_AN_EVENING + 1, rng.sample(range(PEOPLE), 4)
            day = date(2020, 1, 1) + timedelta(weeks=evening)
            when = {"season": 1, "day": str(day), "evening": evening, "round": 1}
            what = {"kind": "pad", "terms": change.group.terms, "members": members}
            outcomes = {member: SeatOutcome(False, rng.randrange(50) * 10) for member in members}
            match = GroupMatch(number=index + 1, is_finished=True, **when, **what)
            change.save_match(match, table_scores(outcomes))

    server.run(server.services.groups.store.change(organiser.group_id, store_matches))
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
