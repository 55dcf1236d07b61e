"""No one client can hold up the rest."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.coach import review
from kartentisch.match.state import MatchState
from kartentisch.server.tables.projection import Projection
from kartentisch.server.workers.fair_queue import FairQueue, Threads
from tests.support.positions import finished, long_match, schlag
from tests.support.server import Api, ok, on_sqlite, refused

pytestmark = on_sqlite


def client_at(server, address):
    api = Api(server.url)
    api.http.headers["x-forwarded-for"] = address
    server.closing.enter_context(api.closing)
    return api


def test_a_queue_takes_its_clients_in_turn(database):
    async def order_of(clients):
        queue, order = FairQueue(Threads("test")), []
        await asyncio.gather(*(queue.submit(c, lambda c=c: order.append(c)) for c in clients))
        queue.close()
        return "".join(order)

    assert asyncio.run(order_of("aaaabbc")) == "abcabaa"


def test_a_review_does_not_wait_for_all_of_another_clients(serve, monkeypatch):
    server, judged, go_on = serve(trusted_proxies=["127.0.0.1"]), [], threading.Event()
    server.wait_for_bots("kalter-schlag")

    def evaluate_decision(decision):
        go_on.wait()
        judged.append(decision.view.seat)
        raise RuntimeError("only the order matters")

    monkeypatch.setattr(review, "evaluate_decision", evaluate_decision)
    for address, seat, seeds in [("192.0.2.1", 0, range(5)), ("192.0.2.2", 1, [5])]:
        api = client_at(server, address)
        for seed in seeds:
            record = finished("kalter-schlag", seed=seed).record()
            request = {"record": record, "deal": 1, "seat": seat}
            ok(api.http.post("api/reviews", json=request))
    with api.http.stream("POST", "api/reviews/stream", json=request) as response:
        go_on.set()
        response.read()
    assert judged[:2] == [0, 1]


def test_a_long_record_is_replayed_off_the_event_loop_while_others_play(serve, monkeypatch):
    server, replay = serve(trusted_proxies=["127.0.0.1"]), MatchState.replay
    match, threads = long_match(60), set()
    busy, go_on = threading.Event(), threading.Event()

    def slow_replay(state, deals):
        if len(deals := list(deals)) > 1:
            threads.add(threading.current_thread().name)
            busy.set()
            go_on.wait()
        replay(state, deals)

    monkeypatch.setattr(MatchState, "replay", slow_replay)
    with ThreadPoolExecutor() as pool:
        heavy = pool.submit(client_at(server, "192.0.2.1").prepared, match)
        busy.wait()
        ada, *_ = client_at(server, "192.0.2.2").prepared(schlag())
        ada.play()
        assert (ada.listen().until()["turn"], heavy.done()) == (1, False)
        go_on.set()
    assert heavy.result()[0].state["view"]["deal"] == 61
    assert threads == {"long-jobs_0"}


def test_equal_viewers_share_one_update(server, monkeypatch):
    (ada,) = server.prepared(schlag(), people=1)
    ada.play()
    version = ada.wait_for_turn()["version"]
    sockets = [seat.listen() for seat in [ada, ada, *[ada.spectator()] * 5]]
    for listening in sockets:
        listening.until()
    viewers, update = [], Projection.update
    monkeypatch.setattr(
        Projection, "update", lambda self, *key: viewers.append(key[0]) or update(self, *key)
    )
    ok(ada.post("undo", version=version))
    assert [listening.until()["seat"] for listening in sockets] == [0, 0, *[None] * 5]
    assert len(viewers) == 2


def test_of_deals_long_past_a_socket_gets_only_start_and_end(server):
    match = long_match(40)
    ada, ben, *_ = server.prepared(match, start=None)
    waiting = ben.listen()
    waiting.until()
    ok(ada.post("start"))
    every = [event.to_json() for event in match.events(1)]
    cut = next(index for index, event in enumerate(every) if event.get("deal") == 12)
    outlines = [event for event in every[:cut] if event["type"].startswith("deal-")]
    for listening in (waiting, ben.listen()):
        assert listening.until()["events"] == outlines + every[cut:]


def test_work_that_grows_with_a_log_or_a_record_is_charged_for(serve):
    server = serve(public_url="https://cards.example.org/", clock=lambda: 0)
    ada, *_ = server.prepared(long_match(40))
    record = ok(ada.get("record"))
    ok(ada.post("settings", key="first"))
    ok(ada.post("settings"))
    limit = server.services.limits.cpu_seconds
    spent = limit._full_at["127.0.0.1"]
    ok(ada.post("settings", key="first"))
    assert limit._full_at["127.0.0.1"] > spent > 0
    limit.charge("127.0.0.1", limit.burst)
    replay = server.http.post("api/replays", json={"record": record, "deal": 1, "seat": 0})
    for response in (
        replay,
        ada.get("record"),
        ada.get("deals"),
        ada.post("settings", key="first"),
    ):
        assert refused(response) == (429, "too-many-replays")
    with pytest.raises(ConnectionClosed, match="4429"):
        ada.listen().until()
    ok(ada.get())
    ok(ada.post("settings"))


def test_a_change_is_charged_for_the_updates_that_it_sends(serve):
    server = serve(public_url="https://cards.example.org/", clock=lambda: 0)
    ada, *_ = server.prepared(schlag())
    for _ in range(5):
        ada.spectator().listen().until()
    limit = server.services.limits.update_bytes
    limit.charge("127.0.0.1", limit.burst - 2000)
    ok(ada.post("settings"))
    assert refused(ada.post("settings")) == (429, "too-many-updates")
