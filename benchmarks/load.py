"""Many tables on one process, beside a bare relay: python -m benchmarks.load [TABLES [SECONDS]]

Each table has four people's sockets and makes a move every two seconds. The time runs from when
the move was due until the last seat has its update, so a server that falls behind is not spared.
"""

import asyncio
import gc
import random
import secrets
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import psutil
import uvloop
from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

import kartentisch as kt
from benchmarks.measure import interval
from kartentisch.server.http.running import allow_many_sockets
from tests.support.positions import GAMES, lively_move
from tests.support.program import serving
from tests.support.server import Api

PAUSE = 2
ENDLESS = {"kalter-schlag": {"limit": 10_000}, "krass-kariert": {"chips": 9}}


def under_way(number):
    """The games in turn, each at any point of its first deals."""
    game, rng = GAMES[number % len(GAMES)], random.Random(number)
    match = kt.Match(game, 4, ENDLESS[game], seed=number)
    for _ in range(rng.randrange(64)):
        match.play(lively_move(match, rng))
    return match


class Table:
    """Four people. It writes HTTP by hand, since the load must cost less than serving it."""

    def __init__(self, seats):
        self.seats, self.path = seats, f"/api/tables/{seats[0].id}"
        self.rng = random.Random(seats[0].id)

    async def sit_down(self, url, closing):
        self.address, self.sockets = urlsplit(url), []
        for seat in self.seats:
            opening = connect(f"ws://{self.address.netloc}{self.path}/live", proxy=None)
            self.sockets.append(socket := await closing.enter_async_context(opening))
            await socket.send(to_json({"token": seat.token}).decode())
        self.states = [await next_state(socket) for socket in self.sockets]

    def wish(self):
        state = from_json(next(each for each in self.states if b'"legal_moves":["' in each))
        move, key = self.rng.choice(state["legal_moves"]), secrets.token_hex(12)
        return self.seats[state["seat"]], {"move": move, "version": state["version"], "key": key}

    async def play(self, start, moves, pause):
        """The seconds that each move took."""
        await asyncio.sleep(start - time.monotonic())
        reader, writer = await asyncio.open_connection(self.address.hostname, self.address.port)
        taken = []
        for due in (start + pause * number for number in range(moves)):
            await asyncio.sleep(due - time.monotonic())
            seat, wish = self.wish()
            body = to_json(wish)
            head = f"POST {self.path}/moves HTTP/1.1\r\nhost: table\r\n"
            head += f"authorization: Bearer {seat.token}\r\ncontent-type: application/json\r\n"
            writer.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            self.states = [await next_state(socket) for socket in self.sockets]
            taken.append(time.monotonic() - due)
            answer = await reader.readuntil(b"\r\n\r\n")
            assert answer.startswith(b"HTTP/1.1 200"), answer
            await reader.readexactly(int(answer.split(b"content-length:")[1].split()[0]))
        writer.close()
        return taken


class RelayedTable(Table):
    """It passes the last message of a real table round."""

    def __init__(self, real):
        super().__init__(real.seats)
        self.message = from_json(real.states[0])

    def wish(self):
        return self.seats[0], self.message | {"key": secrets.token_hex(12)}


async def next_state(socket):
    while not (message := await socket.recv(decode=False)).startswith(b'{"type":"state"'):
        continue
    return message


async def measure(process, url, tables, moves, pause):
    """Each move's milliseconds, the server's share of a core, and its megabytes at the end."""
    server = psutil.Process(process.pid)
    async with AsyncExitStack() as closing:
        for table in tables:
            await table.sit_down(url, closing)
        rng, start = random.Random(0), time.monotonic() + pause / 4
        server.cpu_percent()
        plays = [table.play(start + pause * rng.random(), moves, pause) for table in tables]
        async with asyncio.timeout(3 * moves * pause + 60):
            taken = [1000 * each for times in await asyncio.gather(*plays) for each in times]
        return taken, server.cpu_percent() / 100, server.memory_info().rss / 1e6


def compare(count, moves, pause=PAUSE):
    """What `measure` gives for the server and for the relay."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--data", folder) as (process, url),
        (api := Api(url)).closing,
    ):
        tables = [Table(api.prepared(under_way(number))) for number in range(count)]
        yield "server", uvloop.run(measure(process, url, tables, moves, pause))
    with serving(command=(sys.executable, "-m", "benchmarks.relay")) as (process, url):
        relayed = [RelayedTable(table) for table in tables]
        yield "relay", uvloop.run(measure(process, url, relayed, moves, pause))


def main(count=500, seconds=60):
    allow_many_sockets()
    gc.disable()  # its pauses would count against the server
    for side, (taken, share, megabytes) in compare(count, seconds // PAUSE):
        print(
            f"{side}, {count} tables, {len(taken)} moves: median {interval(taken, 1)} ms, "
            f"99th percentile {interval(taken, 1, 99)}, most {max(taken):.0f}; "
            f"{share:.0%} of a core, {megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
