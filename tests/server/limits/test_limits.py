import asyncio
import http.client
import json
import socket
import sys
from contextlib import closing, suppress
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from kartentisch.server.api import socket as socket_route
from kartentisch.server.errors import TooMany
from kartentisch.server.http import connections, limits
from kartentisch.server.live import garbage, room, scheduler, subscriber
from tests.support.positions import schlag
from tests.support.server import PATIENCE, PLAIN_HTTP, ok, on_sqlite, refused

pytestmark = on_sqlite
TABLE = {"game": "kalter-schlag", "seats": 4, "name": "Ada"}


def sent_by(address):
    return {"x-forwarded-for": address}


def make_table(server, address, **more):
    return server.http.post("api/tables", json=TABLE | more, headers=sent_by(address))


def use_up(server, client, name):
    """Leave the client a hundredth of one."""
    limit = getattr(server.services.limits, name)
    limit.spend(client, limit.burst - 0.01)


def test_an_allowance_is_for_one_client_behind_a_local_proxy_and_comes_back(server):
    use_up(server, "192.0.2.1", "tables")
    use_up(server, "2001:db8::/64", "tables")
    for address in ("192.0.2.1", "::ffff:192.0.2.1", "2001:db8::7", "192.0.2.9, 192.0.2.1"):
        assert refused(make_table(server, address)) == (429, "too-many-tables")
    ok(make_table(server, "192.0.2.2"), 201)
    server.wind_on(20)
    ok(make_table(server, "192.0.2.1"), 201)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux: run it there")
def test_another_proxy_is_not_believed_and_the_operator_is_told_once(server, caplog):
    use_up(server, "127.0.0.2", "tables")
    ok(make_table(server, "192.0.2.1"), 201)
    with httpx.Client(
        transport=httpx.HTTPTransport(local_address="127.0.0.2", **PLAIN_HTTP), timeout=PATIENCE
    ) as proxy:
        for _ in range(2):
            answer = proxy.post(f"{server.url}api/tables", json=TABLE, headers=sent_by("192.0.2.1"))
            assert refused(answer) == (429, "too-many-tables")
    assert [each.message[-25:] for each in caplog.records] == ["--trusted-proxy 127.0.0.2"]


def test_a_club_fits_and_a_flood_does_not(database):
    now = 0
    counted = limits.Limits(lambda: now)
    for now in range(3600):  # 50 tables, each with a move a second and a new match every 20 minutes
        counted.requests.spend("club", 50)
        counted.tables.spend("club", 50 * (now % 1200 == 0))
    counted.requests.spend("flood", 1000)
    with pytest.raises(TooMany):
        counted.requests.spend("flood")
    for now in range(4000, 9000):
        counted.requests.spend(f"visitor {now}")
    assert len(counted.requests._full_at) <= 1000


def test_too_many_requests_get_a_429(serve):
    server = serve(clock=lambda: 0)
    use_up(server, "192.0.2.1", "requests")
    response = server.http.get("healthz", headers=sent_by("192.0.2.1"))
    assert (refused(response), response.headers["retry-after"]) == ((429, "too-many-requests"), "5")


def test_a_passphrase_guards_new_tables_only(serve):
    server = serve(passphrase="Grüner Filz")
    assert refused(make_table(server, "192.0.2.1")) == (403, "wrong-passphrase")
    assert len(server.table(people=2, passphrase=" grüner  FILZ")) == 2
    answers = [make_table(server, "192.0.2.1", passphrase="guess").status_code for _ in range(31)]
    assert answers == [403] * 30 + [429]
    assert refused(make_table(server, "192.0.2.1", passphrase="Grüner Filz"))[0] == 429


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: client.recv(60), None))
    return closed.value.rcvd and closed.value.rcvd.code


def test_sockets_are_limited_in_number_and_size(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS", 1)
    monkeypatch.setattr(room, "MAX_SPECTATORS", 1)
    (ada,) = server.table(start=None)
    address = f"ws{server.url[4:]}api/tables/{ada.id}/live"
    options = {"additional_headers": sent_by("192.0.2.1"), "proxy": None}
    with connect(address, **options) as first:
        first.send("{}")
        first.recv()
        with connect(address, **options) as second:
            assert closing_code(second) == 4429
        assert closing_code(ada.spectator().listen().socket) == 4429
        ada.listen().until()
        first.send(json.dumps({"token": "x" * 2000}))
        assert closing_code(first) == 1009


async def stall_after_the_first(send, caller, room, subscriber):
    """Stand in for a connection whose buffers are full."""
    await send(await socket_route._catch_up(caller, room, subscriber))
    await asyncio.Event().wait()


def test_a_client_that_stops_reading_is_dropped_and_the_rest_play_on(server, monkeypatch):
    ada, ben, *_ = server.prepared(schlag())
    reading = ada.listen()
    reading.until(type="presence")
    with monkeypatch.context() as patch:
        patch.setattr(socket_route, "send_messages", stall_after_the_first)
        stalled = ben.listen()
        reading.until(lambda message: message["present"] == [0, 1], "presence")
    stalled.until()
    sizes = []
    while len(server.services.hub.rooms[ada.id].subscribers) == 2:
        ok(ada.post("settings"))
        sizes.append(len(ben.get().content))
    assert 0.8 < sum(sizes) / subscriber.MAX_BACKLOG_BYTES < 1.2
    reading.until(lambda message: message["present"] == [0], "presence")
    ada.play("JC")
    ben.play("JS")
    assert closing_code(stalled.socket) in (None, 1000, 1005, 1006)


def raw_connection(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


@pytest.mark.parametrize(
    "opening",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nx-filler: ",
        b"POST /api/tables HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n0\r\nx-trailer: ",
    ],
)
def test_an_address_or_header_without_end_is_refused(server, opening):
    with raw_connection(server) as connection, http.client.HTTPResponse(connection) as answer:
        connection.sendall(opening.ljust(connections.MAX_HEAD_BYTES + 1, b"x"))
        answer.begin()
        assert (answer.status, json.load(answer)["code"]) == (413, "too-large")


def test_long_headers_are_refused_even_if_the_whole_request_arrives_at_once(server):
    response = server.http.get("healthz", headers={"x-filler": "x" * connections.MAX_HEAD_BYTES})
    assert refused(response) == (413, "too-large")


def test_the_limit_on_headers_is_for_each_request_and_not_for_bodies(server):
    body = json.dumps(TABLE).ljust(200_000)
    headers = {"content-type": "application/json", "x-filler": "x" * 40_000}
    for _ in range(3):
        ok(server.http.post("api/tables", content=body, headers=headers), 201)


@pytest.mark.parametrize("said", [b"", b"GET / HTTP/1.1\r\nhost"])
def test_a_client_that_falls_silent_is_hung_up_on(server, monkeypatch, said):
    monkeypatch.setattr(connections, "REQUEST_TIMEOUT_SECONDS", 0.01)
    with raw_connection(server) as connection, suppress(ConnectionError):
        connection.sendall(said)
        assert connection.recv(1) == b""


def test_connections_past_what_the_event_loop_can_hold_are_closed(server, monkeypatch):
    ok(server.http.get("healthz"))
    with monkeypatch.context() as patch:
        patch.setattr(connections, "MAX_CONNECTIONS", 1)
        with raw_connection(server) as connection:
            assert connection.recv(1) == b""
        ok(server.http.get("healthz"))


def test_a_flood_of_pings_ends_the_socket(server):
    (ada,) = server.table(start=None)
    listening = ada.listen()
    listening.until(type="presence")
    with suppress(ConnectionClosed):
        for number in range(100):
            listening.socket.ping(f"{number:100}")
    assert closing_code(listening.socket) is None


def test_garbage_is_collected_early_if_memory_has_grown(server, monkeypatch):
    collections = []
    monkeypatch.setattr(garbage, "gc", SimpleNamespace(collect=lambda: collections.append(1)))
    for memory, expected in ((0, 0), (10**12, 1), (10**12, 1)):
        monkeypatch.setattr(server.services.scheduler._garbage, "_memory", lambda m=memory: m)
        server.wind_on(scheduler.SECONDS_BETWEEN_BEATS)
        assert len(collections) == expected


def test_one_client_cannot_fill_the_queue_of_hints(server):
    async def ask(clients):
        hints = [server.services.hints.hint(schlag("JC").view(1), each) for each in clients]
        outcomes = await asyncio.gather(*hints, return_exceptions=True)
        return [isinstance(each, TooMany) for each in outcomes]

    assert server.run(ask(["one"] * 13 + ["other"])) == [False] * 12 + [True, False]


def test_a_body_that_stalls_is_refused_like_any_other(server, monkeypatch):
    monkeypatch.setattr("kartentisch.server.http.middleware.BODY_TIMEOUT_SECONDS", 0)
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", "/api/tables", headers={"content-length": "10"})
        answer = connection.getresponse()
        assert (answer.status, json.load(answer)["code"]) == (408, "too-slow")
        assert answer.headers["x-content-type-options"] == "nosniff"
