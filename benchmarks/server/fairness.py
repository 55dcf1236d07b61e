"""What one heavy client does to another: python -m benchmarks.server.fairness [SCENARIO ...]

Each scenario gets a new server on loopback. A heavy client does its worst within the limits, while
an ordinary one makes moves and tables, and asks for a review. The first row has no heavy client.
Set PYTHONPATH to another checkout's `src` for a baseline.
"""

import json
import multiprocessing
import socket
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from benchmarks.measure import interval
from tests.support.positions import finished, long_match, schlag
from tests.support.program import serving
from tests.support.server import Api, Seat, ok

HEAVY, ORDINARY = "192.0.2.1", "192.0.2.2"  # They are only named in a header, as by a proxy.
SECONDS = 12  # A heavy client repeats its work for so long.
SECONDS_BETWEEN_REQUESTS = 0.02
LOG_ENTRIES = 30_000
DEALS_IN_255_KB = 1170


def client(url, address):
    api = Api(url)
    api.http.headers["x-forwarded-for"] = address
    return api


def review_of(seed):
    record = finished("kalter-schlag", seed=seed).record()
    return {"record": record | {"deals": record["deals"][:1]}, "deal": 1, "seat": 0}


def raw_socket(url, table_id, buffer_size):
    """Open a spectator's socket that reads nothing by itself."""
    address = urlsplit(url)
    protocol = ClientProtocol(parse_uri(f"ws://{address.netloc}/api/tables/{table_id}/live"))
    request = protocol.connect()
    request.headers["x-forwarded-for"] = HEAVY
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer_size)
    connection.connect((address.hostname, address.port))
    protocol.send_request(request)
    connection.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(connection.recv(1024))
    protocol.send_text(b"{}")
    connection.sendall(b"".join(protocol.data_to_send()))
    return connection


def late_in_a_deal(url):
    """Return the heavy client's seat, alone against bots, with two cards left."""
    (seat,) = Api(url).prepared(schlag(), people=1)
    seat.play_until(lambda state: len(state["view"]["hand"]) == 2)
    return seat.at(client(url, HEAVY))


def move_and_undo(seat):
    """Make two changes, unless the server says to slow down."""
    state = seat.get().json()
    if state.get("legal_moves") and len(state["view"]["hand"]) == 2:
        seat.post("moves", move=state["legal_moves"][0], version=state["version"])
    seat.post("undo", version=seat.get().json().get("version", 0))


# A scenario prepares what it needs, and yields the work that the heavy client then repeats.


@contextmanager
def nobody(url):
    yield lambda: time.sleep(0.1)


@contextmanager
def repeated_keys(url):
    """Twenty repeats at once of a request from a long log's end."""
    (seat,) = Api(url).table(start=None)
    for _ in range(LOG_ENTRIES):
        ok(seat.post("settings"))
    ok(seat.post("settings", key="repeated"))
    ok(seat.post("settings"))
    heavy = seat.at(client(url, HEAVY))
    with ThreadPoolExecutor(20) as pool:
        yield lambda: list(pool.map(lambda _: heavy.post("settings", key="repeated"), range(20)))


@contextmanager
def watched_undos(url):
    """Undos at a table that 100 sockets watch, and read."""
    seat = late_in_a_deal(url)
    sockets = [raw_socket(url, seat.id, 2**20) for _ in range(100)]

    def undo():
        move_and_undo(seat)
        for each in sockets:
            with suppress(BlockingIOError):
                assert each.recv(2**20, socket.MSG_DONTWAIT), "the server has dropped a socket"

    yield undo


@contextmanager
def unread_sockets(url):
    """Undos at a table with 100 sockets that never read."""
    seat, sockets = late_in_a_deal(url), []

    def undo():
        sockets.extend(raw_socket(url, seat.id, 1024) for _ in range(100 - len(sockets)))
        move_and_undo(seat)

    yield undo


@contextmanager
def many_reviews(url):
    """25 reviews at once."""
    heavy, requests = client(url, HEAVY), [review_of(seed) for seed in range(100, 125)]

    def ask():
        while requests:
            heavy.http.post("api/reviews", json=requests.pop())
        time.sleep(0.1)

    yield ask


@contextmanager
def long_records(url):
    """Twelve tables at once from records of 255 kB, which are then started."""
    heavy, record = client(url, HEAVY), long_match(DEALS_IN_255_KB).record()
    request = {"game": "kalter-schlag", "seats": 4, "name": "Eve", "record": record}
    body = json.dumps(request, separators=(",", ":"))
    assert 250_000 < len(body) <= 256 * 1024, len(body)

    def upload(_):
        made = heavy.http.post(
            "api/tables", content=body, headers={"content-type": "application/json"}
        )
        if made.status_code == 201:
            Seat(heavy, **made.json()).post("start")

    with ThreadPoolExecutor(12) as pool:
        yield lambda: (list(pool.map(upload, range(12))), time.sleep(0.5))


SCENARIOS = [nobody, repeated_keys, watched_undos, unread_sockets, many_reviews, long_records]


def be_heavy(scenario, url, ready, go):
    with scenario(url) as work:
        ready.set()
        go.wait()
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            work()


def timed(request):
    began = time.perf_counter()
    result = request()
    return result, 1000 * (time.perf_counter() - began)


def wait_for_review(api, request, until):
    """Return the seconds until the review's progress passes that test."""
    began = time.monotonic()
    while not until(ok(api.http.post("api/reviews", json=request))):
        time.sleep(0.1)
    return time.monotonic() - began


def be_ordinary(api, heavy, server):
    """Return the milliseconds of each move and each new table, and the most memory."""
    moves, tables, memory = [], [], 0
    seats = api.table(people=4, rules={"limit": 100_000})
    turn = seats[0].state["turn"]
    while heavy.is_alive():
        state = seats[turn].state
        move = {"move": state["legal_moves"][0], "version": state["version"]}
        response, taken = timed(lambda: seats[turn].post("moves", **move))  # noqa: B023
        turn = ok(response)["turn"]
        moves.append(taken)
        if len(moves) % 3 == 0 and len(tables) < 190:  # The limit is 200 new tables.
            tables.append(timed(lambda: api.table(start=None)[0].get())[1])
        memory = max(memory, server.memory_info().rss)
        time.sleep(SECONDS_BETWEEN_REQUESTS)
    return moves, tables, memory


def measure(scenario, url, server):
    wait_for_review(Api(url), review_of(1), lambda answer: answer["review"])
    while server.children():  # The other game is still being compiled.
        time.sleep(1)
    time.sleep(5)
    context = multiprocessing.get_context("spawn")
    ready, go = context.Event(), context.Event()
    heavy = context.Process(target=be_heavy, args=(scenario, url, ready, go))
    heavy.start()
    while not ready.wait(1):
        assert heavy.is_alive()
    before = server.memory_info().rss
    go.set()
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(be_ordinary, client(url, ORDINARY), heavy, server)
        time.sleep(2)
        reader, request = client(url, ORDINARY), review_of(2)
        begun = wait_for_review(reader, request, lambda answer: answer["progress"])
        done = begun + wait_for_review(reader, request, lambda answer: answer["review"])
        moves, tables, memory = playing.result()
    assert heavy.exitcode == 0
    print(
        f"{scenario.__name__}: 99th percentile of {len(moves)} moves {interval(moves, 0, 99)} ms, "
        f"of {len(tables)} new tables {interval(tables, 0, 99)} ms; the review's first step "
        f"after {begun:.1f} s, its end after {done:.1f} s; {(memory - before) / 1e6:.0f} MB more",
        flush=True,
    )


def main(names):
    for scenario in SCENARIOS:
        if scenario.__name__ in names or not names:
            with (
                tempfile.TemporaryDirectory() as folder,
                serving("--data", folder, "--trusted-proxy", "127.0.0.1") as (process, url),
            ):
                measure(scenario, url, psutil.Process(process.pid))


if __name__ == "__main__":
    main(sys.argv[1:])
