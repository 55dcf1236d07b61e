"""How quickly input past each limit is refused, under a memory cap.

python -m benchmarks.server.refusals

The cap is on address space, 200 MB above what the process has at rest. It needs Linux.
"""

import json
import select
import socket
import tempfile
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import kartentisch as kt
from benchmarks.measure import interval
from tests.support.program import serving
from tests.support.server import Api

HEADROOM = 200 * 2**20
REPEATS = 15
TABLE = {"game": "kalter-schlag", "seats": 4, "name": "Ada"}
JSON = {"content-type": "application/json"}


def cap(process):
    process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + HEADROOM,) * 2)


def timed(name, send, expected):
    taken = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        assert (outcome := send()) == expected, (name, outcome)
        taken.append(1000 * (time.perf_counter() - start))
    print(f"{name}: {expected} in {interval(taken, 1)} ms, at most {max(taken):.1f}", flush=True)


def endless(url, head):
    """The status that comes while data is sent without end."""
    address = urlsplit(url)
    with socket.create_connection((address.hostname, address.port), 10) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nhost: table\r\n" + head)
        chunk = b"10000\r\n" + b" " * 0x10000 + b"\r\n" if b"chunked" in head else b"x" * 0x10000
        with suppress(ConnectionError):  # the server has answered, and hung up
            while not select.select([connection], [], [], 0)[0]:
                connection.sendall(chunk)
        return int(connection.recv(12)[9:])


def closed_with(address, message):
    with connect(address, proxy=None) as live:
        try:
            live.send(message)
            live.recv(10)
        except ConnectionClosed as closed:
            return closed.rcvd.code


def use_up(send):
    """Go on until the allowance is gone."""
    next(number for number in count() if send() == 429)


def server_refusals(api):
    def post(path, body, client=None):
        headers = JSON | ({"x-forwarded-for": client} if client else {})
        return api.http.post(path, content=body, headers=headers).status_code

    seat, *_ = api.table(people=4)
    live = f"ws{api.url[4:]}api/tables/{seat.id}/live"
    closed_with(live, "{}")
    cap(api.process)
    for name, head, status in [
        ("a body said to be 1 TB", b"content-length: 1000000000000\r\n\r\n", 413),
        ("an endless body", b"transfer-encoding: chunked\r\n\r\n", 413),
        ("an endless header", b"x-filler: ", 413),
    ]:
        timed(name, partial(endless, api.url, head), status)
    timed("250,000 levels of nesting", partial(post, "api/tables", "[" * 250_000), 413)
    long_name = json.dumps(TABLE | {"name": "A" * 250_000})
    timed("a name of 250,000 letters", partial(post, "api/tables", long_name), 422)
    timed("a socket message that inflates to 1 MB", partial(closed_with, live, " " * 2**20), 1009)
    for name, send in [
        ("tables", partial(post, "api/tables", json.dumps(TABLE), "192.0.2.1")),
        ("bytes", partial(post, "api/tables", " " * 250_000, "192.0.2.2")),
    ]:
        use_up(send)
        timed(f"too many {name}", send, 429)


def file_refusals(folder):
    def code(path):
        try:
            kt.Match.load(path)
        except kt.BadRecord as error:
            return error.code

    huge, deep = folder / "huge.json", folder / "deep.json"
    with huge.open("wb") as file:
        file.truncate(2**32)
    deep.write_text("[" * 7_000_000)
    cap(psutil.Process())
    timed("a record of 4 GB", partial(code, huge), "too-large")
    timed("a record nested 7 million deep", partial(code, deep), "too-deep")


def main():
    with tempfile.TemporaryDirectory() as folder:
        options = ("--data", folder, "--trusted-proxy", "127.0.0.1")
        with serving(*options) as (process, url), (api := Api(url)).closing:
            api.process = psutil.Process(process.pid)
            server_refusals(api)
        file_refusals(Path(folder))


if __name__ == "__main__":
    main()
