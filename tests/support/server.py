"""A real server on loopback, in a thread, with a clock that a test can wind on."""

import asyncio
import json
import queue
import ssl
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

from kartentisch.server.app import make_app
from kartentisch.server.daily import levels
from kartentisch.server.http import addresses, running
from kartentisch.server.players import devices
from kartentisch.server.settings import Settings
from kartentisch.server.storage.urls import sqlite_in
from kartentisch.server.workers import compiler, computer
from tests.support.positions import NAMES

PATIENCE = 120
_PATIENT = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE}
# These servers speak plain HTTP, and loading the certificates would cost more than many a test.
PLAIN_HTTP = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
# uvicorn closes an idle connection after 5 s, and httpx by default reuses one for just as long. A
# request that is sent at that moment is lost.
PLAIN_HTTP["limits"] = httpx.Limits(keepalive_expiry=1)


class Api:
    """Any running server, from outside."""

    def __init__(self, url):
        self.url = url
        self.closing = ExitStack()
        client = httpx.Client(base_url=url, timeout=PATIENCE, **PLAIN_HTTP)
        self.http = self.closing.enter_context(client)

    def table(self, game="kalter-schlag", seats=4, people=1, start="casual", **more):
        """Its people, the host first."""
        request = {"game": game, "seats": seats, "name": NAMES[0]} | more
        host = Seat(self, **ok(self.http.post("api/tables", json=request), 201))
        seated = [host, *(host.invite(name) for name in NAMES[1:people])]
        if start:
            ok(host.post("start", bots=start))
        return seated

    def prepared(self, match, people=None, **more):
        """A table that goes on from the match; unless told otherwise, with people in all seats."""
        seats = len(match.players)
        return self.table(match.game, seats, people or seats, record=match.record(), **more)


class Server(Api):
    def __init__(self, database, **settings):
        self.skipped = 0
        usual = {"compile_ahead": False, "drains_outbox": False}
        usual["clock"] = lambda: time.time() + self.skipped
        self.settings = Settings(database, **usual | settings)
        self.port = 0
        self.start()
        super().__init__(f"http://127.0.0.1:{self.port}/")

    def start(self):
        app = make_app(self.settings, computer)
        self.services, self.outbox = app.state.services, app.state.outbox
        self._uvicorn = running.make_server(app, self.settings.trusted_proxies)
        listening = addresses.listen("127.0.0.1", self.port)
        self.port = listening.getsockname()[1]
        looping = threading.Event()

        async def serve():
            self._loop = asyncio.get_running_loop()
            looping.set()
            await self._uvicorn.serve([listening])

        self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self._thread.start()
        looping.wait()

    def stop(self):
        if self._thread.is_alive():
            with httpx.Client(timeout=PATIENCE, **PLAIN_HTTP) as http:
                http.get(f"{self.url}healthz")  # uvicorn must have finished starting
            self._uvicorn.should_exit = True
            self._thread.join()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def wind_on(self, seconds):
        self.skipped += seconds
        self.run(self.services.scheduler.tick())

    def execute(self, statement):
        self.run(self.services.database.write(lambda connection: connection.execute(statement)))

    def read(self, work):
        return self.services.database.read_blocking(work)

    def drain_outbox(self):
        """Make the reviews that the server would make when it is idle."""
        while self.run(self.outbox.step()):
            pass

    def play_levels(self):
        """Have the levels play the daily deals that have been begun."""
        while self.run(levels.step(self.services)):
            pass

    def owner_link(self):
        return self.run(self.services.database.change(lambda each: devices.new_link(each, None)))

    def freeze_bots(self):
        """Make no bot move until the next start, as if the process had died."""
        self.services.hub.on_active = self.services.bots.wake = lambda room: None

    def wait_for_bots(self, game):
        self.run(self.services.compiler.wait_for("expert", game))

    def log_of(self, table_id):
        """Return the table's stored entries."""
        rows = list(self.services.logs.read_blocking(table_id))
        assert [row.version for row in rows] == list(range(1, len(rows) + 1))
        return [json.loads(row.entry) for row in rows]


class Seat:
    """A program with a token, a person on the device with that `key`, or a spectator."""

    def __init__(self, api, id, seat=None, token=None, person=None, key=None):
        self.api, self.id, self.seat, self.token = api, id, seat, token
        self.person, self.key = person, key

    @property
    def headers(self):
        if self.key:
            return {"authorization": f"Device {self.key} {self.person or ''}".strip()}
        return {"authorization": f"Bearer {self.token}"} if self.token else {}

    def at(self, api):
        return Seat(api, self.id, self.seat, self.token, self.person, self.key)

    def spectator(self):
        return Seat(self.api, self.id)

    def get(self, route=""):
        return self.api.http.get(f"api/tables/{self.id}/{route}".rstrip("/"), headers=self.headers)

    def post(self, route, /, **body):
        return self.api.http.post(f"api/tables/{self.id}/{route}", json=body, headers=self.headers)

    def invite(self, name, route="seats", **more):
        return Seat(self.api, **ok(self.spectator().post(route, name=name, **more), 201))

    @property
    def state(self):
        return ok(self.get())

    def play(self, move=None):
        state = self.state
        move = move or state["legal_moves"][0]
        return ok(self.post("moves", move=move, version=state["version"]))

    def listen(self, since=None):
        if self.key:
            page = PageSocket(self.api, self.key)
            return page.watch("table", subject=self.id, person=self.person, since=since)
        address = f"ws{self.api.url[4:]}api/tables/{self.id}/live"
        socket = self.api.closing.enter_context(connect(address, **_PATIENT))
        socket.send(json.dumps({"token": self.token, "since": since}))
        return Listening(socket)

    def wait(self, condition):
        """The first state for which the condition holds."""
        listening = self.listen()
        with listening.socket:
            return listening.until(condition)

    def wait_for_turn(self):
        return self.wait(lambda state: state["legal_moves"] or state["is_over"])

    def play_until(self, condition):
        """Against bots."""
        while not condition(state := self.wait_for_turn()):
            self.play()
        return state


class Listening:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def until(self, condition=lambda message: True, type="state"):
        deadline = time.monotonic() + 5 * PATIENCE  # Heartbeats alone must not keep a test waiting.
        while time.monotonic() < deadline:
            self.heard.append(message := self.receive())
            if message["type"] == type and condition(message):
                return message
            assert message["type"] != "closed", message
        raise TimeoutError

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))


class PageSocket(Listening):
    """The page's socket. `until` reads the messages of all its subscriptions."""

    def __init__(self, api, key=None):
        address = f"ws{api.url[4:]}api/live"
        super().__init__(api.closing.enter_context(connect(address, **_PATIENT)))
        self.socket.send(json.dumps({"key": key}))
        self.subscriptions = 0

    def watch(self, topic, **more):
        self.subscriptions += 1
        self.socket.send(json.dumps({"id": self.subscriptions, "topic": topic} | more))
        return self

    def receive(self):
        return super().receive()["message"]


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response):
    """The status and the code of an error."""
    assert sorted(response.json().keys() - {"values"}) == ["code", "message"], response.text
    return response.status_code, response.json()["code"]


def play_on(seats, until):
    """With people in all seats."""
    while not until(state := seats[0].state):
        seats[state["turn"]].play()
    return state


# The server's tests run on both databases, except those that do not depend on one.
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def database(tmp_path):
    return sqlite_in(tmp_path / "data")


@pytest.fixture
def serve(database):
    """Starts servers, all on one database."""
    servers = []

    def start(**settings):
        servers.append(Server(database, **settings))
        return servers[-1]

    running.warm_up()
    yield start
    for each in servers:
        each.closing.close()
        each.stop()


@pytest.fixture
def cold_compiler(monkeypatch):
    """No bot counts as compiled. Each call lets the compiler finish a target, and returns that."""
    started, finished, load = queue.Queue(), queue.Queue(), computer.load

    async def fill_cache(target):
        started.put(permit := Future())
        await asyncio.wrap_future(permit)

    async def load_and_report(target):
        await load(target)
        finished.put(target)

    def finish_next():
        while not (permit := started.get(timeout=PATIENCE)).set_running_or_notify_cancel():
            continue  # The compiler has put that target off.
        permit.set_result(None)
        return finished.get(timeout=600)

    monkeypatch.setattr(compiler, "_loaded", set())
    monkeypatch.setattr(computer, "fill_cache", fill_cache)
    monkeypatch.setattr(computer, "load", load_and_report)
    return finish_next


@pytest.fixture
def server(serve):
    return serve()
