"""What a move costs the server, and what that depends on: python -m benchmarks.server.move_cost"""

import random
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import psutil

import kartentisch as kt
from benchmarks.measure import interval
from benchmarks.server.load import ENDLESS, PAUSE
from kartentisch.core.levels import LEVELS
from kartentisch.server.storage.engine import open_database
from kartentisch.server.storage.schema import entries, tables
from kartentisch.server.storage.urls import sqlite_in
from kartentisch.server.tokens import new_id
from tests.support.positions import GAMES
from tests.support.program import serving
from tests.support.server import Api, ok

STORED_MATCHES, MOVES_A_MATCH = 1000, 300
REPEATS = 10
DEAL = 32  # moves, in Schlag


@contextmanager
def server_with(matches):
    """The old matches are never opened, so only their number and size are real."""
    with tempfile.TemporaryDirectory() as folder:
        engine = open_database(sqlite_in(Path(folder)))
        entry = '{"kind":"move","move":"JC","key":"' + "0" * 64 + '"}'
        with engine.begin() as connection:
            for table_id in (new_id() for _ in range(matches)):
                connection.execute(tables.insert(), {"id": table_id, "game": GAMES[0]})
                row = {"table_id": table_id, "at": time.time(), "entry": entry}
                rows = [row | {"version": number + 1} for number in range(MOVES_A_MATCH)]
                connection.execute(entries.insert(), rows)
        engine.dispose()
        with serving("--data", folder) as (process, url), (api := Api(url)).closing:
            api.process = psutil.Process(process.pid)
            yield api


def long_match(api, deals):
    """Four people, who have played so many deals at this table and never double."""
    seats = api.table(GAMES[0], people=4, rules=ENDLESS[GAMES[0]])
    for _ in range(deals):
        play_deal(seats)
    return seats


def play_deal(seats):
    """The median milliseconds of its moves."""
    taken, turn = [], seats[0].state["turn"]
    for _ in range(DEAL):
        state, start = seats[turn].state, time.perf_counter()
        move = next(move for move in state["legal_moves"] if "!" not in move)
        turn = ok(seats[turn].post("moves", move=move, version=state["version"]))["turn"]
        taken.append(1000 * (time.perf_counter() - start))
    return np.median(taken)


def growth():
    with ExitStack() as stack:
        small, large = (stack.enter_context(server_with(STORED_MATCHES * n)) for n in (1, 10))
        late = long_match(small, 50)
        times, rng = np.zeros((3, 4 * REPEATS)), np.random.default_rng(0)
        for column in times.T:
            sides = long_match(small, 0), long_match(large, 0), late
            for side in rng.permutation(len(sides)):
                column[side] = play_deal(sides[side])
    usual, more_stored, later = times
    print(f"a move, with {STORED_MATCHES} stored matches: {interval(usual)} ms")
    print(f"with ten times as many: {interval(more_stored / usual)} times that")
    print(f"after 50 deals or more: {interval(later / usual)} times that", flush=True)


def tables_a_core(api, game, level, seed):
    """From the server's processor time while one person plays three bots."""
    match, rng = kt.Match(game, 4, ENDLESS[game], seed), random.Random(seed)
    (seat,) = api.prepared(match, people=1, start=level)
    listening, before = seat.listen(), sum(api.process.cpu_times()[:2])
    moves = 40 if level == "expert" else 120
    with listening.socket:
        while (state := listening.until(lambda state: state["legal_moves"]))["version"] < moves:
            move = rng.choice(state["legal_moves"])
            ok(seat.post("moves", move=move, version=state["version"]))
    return PAUSE * state["version"] / (sum(api.process.cpu_times()[:2]) - before)


def main():
    growth()
    with server_with(0) as api:
        for game in GAMES:
            for level in LEVELS:
                _, *counts = (tables_a_core(api, game, level, seed) for seed in range(REPEATS))
                print(f"{game}, {level}: {interval(counts, 0)} tables a core", flush=True)


if __name__ == "__main__":
    main()
