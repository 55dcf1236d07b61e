"""Many tables on one process, beside the last release and a bare relay.

python -m benchmarks.server.load [TABLES [SECONDS]]

First each table has four people's sockets and a move every two seconds, and the other two carry the
same load at the same time. Then each has one person and three `strong` bots, and the person moves
every eight seconds. A move's time runs from when it was due until the last socket has its update,
so a server that falls behind is not spared. A run is long enough to meet a full garbage collection.
"""

import asyncio
import gc
import random
import secrets
import sys
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np
import psutil
import uvloop
from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

import kartentisch as kt
from benchmarks.measure import interval
from benchmarks.server import release
from kartentisch.server.http.running import allow_many_sockets
from kartentisch.server.live.garbage import BUSY_INTERVAL_SECONDS
from tests.support.positions import GAMES, lively_move
from tests.support.program import serving
from tests.support.server import Api

PAUSE = 2
WINDOWS = 16  # The processor time is sampled so often, which gives its interval.
ENDLESS = {"kalter-schlag": {"limit": 100_000}, "krass-kariert": {"chips": 9}}
# This is `kartentisch serve`, which also prints when each full collection begins and ends.
SERVE_AND_REPORT = """
import gc, time
from kartentisch.cli import main
def report(phase, info):
    if info["generation"] == 2:
        print("collection", time.monotonic(), flush=True)
gc.callbacks.append(report)
main()
"""


class Result(NamedTuple):
    milliseconds: list[float]
    core_shares: np.ndarray
    megabytes: float


def under_way(number):
    """Return a match of each game in turn, at any point of its first deals."""
    game, rng = GAMES[number % len(GAMES)], random.Random(number)
    match = kt.Match(game, 4, ENDLESS[game], seed=number)
    for _ in range(rng.randrange(64)):
        match.play(lively_move(match, rng))
    return match


class Players:
    """The people at one table. They write HTTP by hand, which costs less than serving it."""

    def __init__(self, url, seats):
        self.address, self.seats, self.path = urlsplit(url), seats, f"/api/tables/{seats[0].id}"
        self.rng = random.Random(seats[0].id)

    async def sit_down(self, closing):
        self.sockets = []
        for seat in self.seats:
            opening = connect(f"ws://{self.address.netloc}{self.path}/live", proxy=None)
            self.sockets.append(socket := await closing.enter_async_context(opening))
            await socket.send(to_json({"token": seat.token}).decode())
        await self.receive_updates()
        await self.wait_for_bots()

    async def receive_updates(self):
        self.states = [await next_state(socket) for socket in self.sockets]

    def on_turn(self):
        return next((each for each in self.states if b'"legal_moves":["' in each), None)

    async def wait_for_bots(self):
        while not self.on_turn() and b'"is_over":true' not in self.states[0]:
            await self.receive_updates()

    def next_request(self):
        """Return who moves, and the body to send."""
        state = from_json(self.on_turn())
        move, key = self.rng.choice(state["legal_moves"]), secrets.token_hex(12)
        return self.seats[state["seat"]], {"move": move, "version": state["version"], "key": key}

    async def play(self, start, moves, pause):
        """Return the seconds that each move took. A table whose match ends stops early."""
        taken, writer = [], None
        for due in (start + pause * number for number in range(moves)):
            await asyncio.sleep(due - time.monotonic())
            if not self.on_turn():
                break
            if writer is None or pause > PAUSE:  # The server closes a connection that is idle.
                writer and writer.close()
                reader, writer = await asyncio.open_connection(*self.address.netloc.split(":"))
            seat, request = self.next_request()
            body = to_json(request)
            head = f"POST {self.path}/moves HTTP/1.1\r\nhost: table\r\n"
            head += f"authorization: Bearer {seat.token}\r\ncontent-type: application/json\r\n"
            writer.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            await self.receive_updates()
            taken.append(time.monotonic() - due)
            answer = await reader.readuntil(b"\r\n\r\n")
            assert answer.startswith(b"HTTP/1.1 200"), answer
            await reader.readexactly(int(answer.split(b"content-length:")[1].split()[0]))
            await self.wait_for_bots()
        writer and writer.close()
        return taken


class RelayedPlayers(Players):
    """They pass the first seat's message from a real table round."""

    def __init__(self, url, real):
        super().__init__(url, real.seats)
        self.real = real

    def on_turn(self):
        return True

    def next_request(self):
        return self.seats[0], from_json(self.real.states[0]) | {"key": secrets.token_hex(12)}


async def next_state(socket):
    while not (message := await socket.recv(decode=False)).startswith(b'{"type":"state"'):
        continue
    return message


async def sample_core_shares(process, start, seconds):
    shares = []
    for window in range(WINDOWS + 1):
        await asyncio.sleep(start + seconds * window / WINDOWS - time.monotonic())
        shares.append(process.cpu_percent() / 100)
    return np.array(shares[1:])


async def measure(sides, moves, pause):
    """Play on all sides at once, each a process and its tables. Return a result for each."""

    async def play(process, tables):
        server = psutil.Process(process.pid)
        plays = [table.play(start + pause * rng.random(), moves, pause) for table in tables]
        shares, *times = await asyncio.gather(
            sample_core_shares(server, start, moves * pause), *plays
        )
        taken = [1000 * each for one in times for each in one]
        return Result(taken, shares, server.memory_info().rss / 1e6)

    async with AsyncExitStack() as closing:
        for _, tables in sides:
            for table in tables:
                await table.sit_down(closing)
        rng, start = random.Random(0), time.monotonic() + pause / 4
        async with asyncio.timeout(3 * moves * pause + 60):
            return await asyncio.gather(*(play(*side) for side in sides))


@contextmanager
def server_with(count, settle, env=None, **table):
    """Yield a server's process and its tables. With `settle`, its bots are compiled first."""
    command = (sys.executable, "-c", SERVE_AND_REPORT, "serve")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--data", folder, command=command, env=env) as (process, url),
        (api := Api(url)).closing,
    ):
        for number in range(len(GAMES) if settle else 0):
            (seat,) = api.prepared(under_way(number), people=1)
            seat.listen().until(lambda presence: not presence["preparing"], "presence")
        tables = [api.prepared(under_way(number), **table) for number in range(count)]
        yield process, [Players(url, seats) for seats in tables]


def compare(server, moves, pause=PAUSE, others=()):
    """Return the server's result, the relay's, and those of the others."""
    with serving(command=(sys.executable, "-m", "benchmarks.server.relay")) as (process, url):
        relay = process, [RelayedPlayers(url, table) for table in server[1]]
        return uvloop.run(measure([server, relay, *others], moves, pause))


def collection_pauses(process, since):
    """Stop the server, and return the milliseconds of each full collection since that time."""
    process.kill()
    times = [float(line.split()[1]) for line in process.stdout if line.startswith("collection")]
    times = [each for each in times if each > since]
    return [
        round(1000 * (end - start)) for start, end in zip(times[::2], times[1::2], strict=False)
    ]


def report(name, result, pauses=None):
    taken = result.milliseconds
    print(
        f"{name}, {len(taken)} moves: median {interval(taken, 1)} ms, "
        f"99th percentile {interval(taken, 1, 99)}, most {max(taken):.0f}; "
        f"{interval(100 * result.core_shares, 0)}% of a core, {result.megabytes:.0f} MB"
        + ("" if pauses is None else f"; full collections of {pauses} ms"),
        flush=True,
    )


def main(count=200, seconds=BUSY_INTERVAL_SECONDS + 20):
    allow_many_sockets()
    gc.disable()  # This process's own pauses would count against the server.
    with (
        server_with(count, settle=True) as server,
        server_with(count, settle=True, env=release.environment()) as released,
    ):
        began = time.monotonic()
        ours, relay, old = compare(server, seconds // PAUSE, others=[released])
        report(f"{count} tables of people", ours, collection_pauses(server[0], began))
    report(f"the same on {release.RELEASE}", old)
    report("the relay", relay)
    print(f"processor time over the relay's: {interval(ours.core_shares / relay.core_shares)}")
    with server_with(count, settle=True, people=1, start="strong") as server:
        began = time.monotonic()
        (ours,) = uvloop.run(measure([server], seconds // (4 * PAUSE), 4 * PAUSE))
        report(f"{count} tables with strong bots", ours, collection_pauses(server[0], began))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
