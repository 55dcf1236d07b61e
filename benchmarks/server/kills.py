"""Kill servers under play, and check that each confirmed change has happened wholly and once.

python -m benchmarks.server.kills [KILLS]
"""

import itertools
import json
import random
import secrets
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import sqlalchemy as sql

import kartentisch as kt
from benchmarks.server.regulars import AIMS, Regulars, check_nothing_half_done
from kartentisch.server.storage.engine import open_database
from kartentisch.server.storage.schema import entries, group_tables
from kartentisch.server.storage.schema import seats as bound_seats
from kartentisch.server.storage.urls import sqlite_in
from tests.support.postgres import running_postgres
from tests.support.program import serving
from tests.support.server import Api, Seat, ok

TABLES = [("kalter-schlag", {"limit": 100}), ("krass-kariert", {"chips": 0})] * 2
MOST_MOVES_BETWEEN_KILLS = 40
MOST_SECONDS_INTO_A_REQUEST = 0.04


class Club:
    """Tables of three people and a bot. A move goes to every server at once, as a race."""

    def __init__(self):
        self.apis, self.tables, self.failures = [], [], []
        self.regulars = Regulars(self)
        self.confirmed = {}  # by table and version: the move
        self.progress, self.closing = threading.Semaphore(0), threading.Event()
        self.abandoned = threading.Event()

    def patiently(self, request):
        """Until a server answers. A repeat has the same key."""
        while True:
            assert not self.abandoned.is_set(), "the servers are gone for good"
            with suppress(httpx.TransportError, IndexError, RuntimeError):
                response = request()
                if response.status_code != 503:
                    return response
            threading.Event().wait(0.02)

    def post(self, path, authorization=None, server=0, **body):
        headers = {"authorization": authorization} if authorization else {}
        body["key"] = secrets.token_hex(8)
        return self.patiently(lambda: self.apis[server].http.post(path, json=body, headers=headers))

    def open_tables(self):
        def play(work, *arguments):
            try:
                work(*arguments)
            except BaseException as error:
                self.failures.append(error)

        jobs = [(self.play, *table, seed) for seed, table in enumerate(TABLES)]
        jobs.append((self.keep_visiting,))
        self.threads = [threading.Thread(target=play, args=job, daemon=True) for job in jobs]
        for thread in self.threads:
            thread.start()

    def finish_every_match(self):
        self.closing.set()
        for thread in self.threads:
            thread.join(300)
        assert not self.failures, self.failures
        assert not any(thread.is_alive() for thread in self.threads), "a match did not end"
        for host in self.tables:
            assert kt.Match.from_record(ok(Seat(self.apis[0], **host).get("record"))).is_over

    def keep_visiting(self):
        for number in itertools.count():
            self.regulars.visit(number)
            if self.closing.is_set():
                return

    def play(self, game, rules, seed):
        rng = random.Random(seed)
        while not self.closing.is_set():
            host = ok(self.post("api/tables", game=game, seats=4, name="Ada", rules=rules), 201)
            path = f"api/tables/{host['id']}"
            seats = [host, *(ok(self.post(f"{path}/seats", name=name), 201) for name in "BC")]
            ok(self.post(f"{path}/start", f"Bearer {host['token']}"))
            self.play_match(path, seats, rng)
            self.tables.append(host)

    def play_match(self, path, seats, rng):
        def state_of(seat):
            return ok(self.patiently(lambda: Seat(self.apis[0], **seats[seat]).get()))

        with ThreadPoolExecutor(len(self.apis) or 1) as threads:
            while (turn := state_of(0)["turn"]) is not None:
                if turn >= len(seats) or not (state := state_of(turn))["legal_moves"]:
                    continue
                racing = {}
                for server in range(len(self.apis)):
                    wish = {"move": rng.choice(state["legal_moves"]), "version": state["version"]}
                    sent = threads.submit(
                        self.post, f"{path}/moves", f"Bearer {seats[turn]['token']}", server, **wish
                    )
                    racing[sent] = wish["move"]
                statuses = {sent: sent.result().status_code for sent in racing}
                assert sorted(statuses.values()) == [200] + [409] * (len(racing) - 1), statuses
                won = min(statuses, key=statuses.get)
                self.confirmed[seats[0]["id"], state["version"] + 1] = racing[won]
                self.progress.release()


def torture(database, kills, processes=1, postgres=None):
    """Count the confirmed changes by their kind, having found each in the database."""
    club, rng, running = Club(), random.Random(0), [ExitStack() for _ in range(processes)]

    def restart(index):
        running[index].close()  # with SIGKILL
        with snapshot(database) as connection:
            check_nothing_half_done(connection)
        _, url = running[index].enter_context(
            serving("--database", database, stderr=subprocess.DEVNULL)
        )
        club.apis[index : index + 1] = [api := Api(url)]
        clients.push(api.closing)

    with ExitStack() as clients:
        clients.callback(club.abandoned.set)
        for index in range(processes):
            clients.push(running[index])
            restart(index)
        club.open_tables()
        aims = itertools.cycle(AIMS)
        for kill in range(kills):
            if kill % 3:
                # The kill falls into such a request, or into the bots' moves that end its match.
                victim = club.regulars.wait_for(next(aims))
                threading.Event().wait(rng.uniform(0, MOST_SECONDS_INTO_A_REQUEST))
            else:
                victim, club.progress = rng.randrange(processes), threading.Semaphore(0)
                for _ in range(rng.randint(1, MOST_MOVES_BETWEEN_KILLS)):
                    assert club.progress.acquire(timeout=120), club.failures
            if postgres and kill % 5 % 2:
                postgres.crash()
                postgres.start()
            else:
                restart(victim)
        club.finish_every_match()
    with snapshot(database) as connection:
        check_nothing_half_done(connection)
        check_log(connection, club)
        club.regulars.check(connection)
    return {"moves": len(club.confirmed), **club.regulars.done}


@contextmanager
def snapshot(database):
    engine = open_database(database)
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def check_log(connection, club):
    """Check the tables that programs have made, which are those with no player and no group."""
    others = sql.union(sql.select(bound_seats.c.table_id), sql.select(group_tables.c.table_id))
    rows = connection.execute(entries.select().where(entries.c.table_id.not_in(others))).all()
    logged = {(row.table_id, row.version): json.loads(row.entry) for row in rows}
    by_people = {
        at: entry["move"] for at, entry in logged.items() if "move" in entry and "key" in entry
    }
    assert by_people == club.confirmed
    assert {table_id for table_id, _ in logged} == {host["id"] for host in club.tables}


def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        confirmed = torture(sqlite_in(Path(folder)), kills)
        print(f"SQLite, {kills} kills: all are there once: {confirmed}", flush=True)
    with running_postgres() as postgres:
        confirmed = torture(postgres.new_database(), kills, 2, postgres)
        print(f"PostgreSQL, {kills} kills or crashes: all are there once: {confirmed}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
