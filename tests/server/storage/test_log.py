"""A table is its log."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kartentisch.match import shuffle
from kartentisch.server.storage.schema import entries, metadata
from kartentisch.server.workers.bots import BotPool
from tests.support.positions import kariert, schlag
from tests.support.server import ok, play_on, refused


def log_of(seat):
    return seat.api.log_of(seat.id)


def test_every_change_is_one_entry(server):
    ada, ben, cem, dora = server.table(
        people=4, start=None, record=schlag(start=[1990] * 4).record()
    )
    ok(ada.post("settings", bots="random"))
    ok(ada.post("removals", person=dora.state["person"]))
    ok(ada.post("start"))
    ada.play()
    ok(ada.post("reactions", reaction="hello"), 204)
    cem.listen().until()
    server.wind_on(60)
    ok(cem.post("stand-in", seat=1))
    cem.wait_for_turn()
    for leaver in (ada, ben):
        ok(leaver.post("removals", person=leaver.state["person"]))
    cem.play()
    ok(cem.post("undo", version=cem.wait_for_turn()["version"]))
    cem.play_until(lambda state: state["is_over"])
    version = ok(cem.post("rematch"))["version"]
    kinds = [entry["kind"] for entry in log_of(ada)]
    assert len(kinds) == version
    assert " ".join(dict.fromkeys(kinds)) == (
        "create join setting removal start move host takeover undo rematch"
    )


def test_a_version_cannot_be_stored_twice(server):
    (ada,) = server.table(start=None)
    with (
        pytest.raises(sql.exc.IntegrityError),
        server.services.database.engine.begin() as connection,
    ):
        connection.execute(
            entries.insert(), {"table_id": ada.id, "version": 1, "at": 0, "entry": ""}
        )


def test_of_racing_moves_one_is_made(serve):
    one, other = serve(), serve()
    ada, *_ = one.prepared(schlag())
    version = ada.at(other).state["version"]
    tries = list(zip([ada, ada.at(other)] * 4, ada.state["view"]["hand"], strict=True))
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(
            lambda try_: try_[0].post("moves", move=try_[1], version=version), tries
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert ada.state == ada.at(other).state


def test_the_cards_are_in_the_entry_that_deals_them(serve, monkeypatch):
    seats = serve().table(people=4)
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    log = log_of(seats[0])
    assert log[4]["record"]["deals"][0]["hands"]
    assert [index for index, entry in enumerate(log) if "cards" in entry] == [len(log) - 1]
    states = [seat.state for seat in seats]
    monkeypatch.setattr(shuffle, "shuffled", lambda *_: pytest.fail("loading must not shuffle"))
    fresh = serve()
    assert [seat.at(fresh).state for seat in seats] == states


def test_an_undo_returns_to_the_last_decision_and_keeps_the_cards(serve):
    (ada,) = serve().prepared(schlag(), people=1)
    assert refused(ada.post("undo", version=2)) == (422, "nothing-to-undo")
    before = ada.play_until(lambda state: len(state["view"]["hand"]) == 1)
    ada.play()
    after = ada.wait_for_turn()
    listening = ada.listen(since=after["version"])
    listening.until()
    assert ok(ada.post("undo", version=after["version"]))["view"] == before["view"]
    update = listening.until()
    assert (update["reset"], len(update["events"])) == (True, len(before["view"]["history"]))
    ada = ada.at(serve())
    ada.play()
    assert ada.wait_for_turn()["view"]["hand"] == after["view"]["hand"]


def test_there_is_no_undo_among_people(server):
    ada, _ = server.prepared(schlag(), people=2)
    assert refused(ada.post("undo", version=ada.play()["version"])) == (422, "not-alone")


@pytest.mark.parametrize("stored", [False, True])
def test_after_a_failed_write_the_log_decides(server, monkeypatch, stored):
    ada, ben, *_ = server.prepared(schlag())
    version, commit = ada.state["version"], server.services.database.write
    listening = ben.listen()
    listening.until()

    def lose_the_disk(connection):
        raise sql.exc.OperationalError("COMMIT", None, OSError("the disk is gone"))

    async def fails(work):
        if stored:
            await commit(work)
        await commit(lose_the_disk)

    with monkeypatch.context() as patch:
        patch.setattr(server.services.database, "write", fails)
        failed = ada.post("moves", move="JC", version=version, key="k")
    assert refused(failed) == (503, "unavailable")
    assert ben.state["version"] == version + stored
    assert ok(ada.post("moves", move="JC", version=version, key="k"))["version"] == version + 1
    assert [event["card"] for event in listening.until()["events"]] == ["JC"]


def test_nothing_is_shown_before_its_commit(server, monkeypatch):
    ada, ben, *_ = server.prepared(schlag())
    before, commit = ben.state, server.services.database.write
    writing, go_on = threading.Event(), threading.Event()

    async def slow(work):
        writing.set()
        await asyncio.to_thread(go_on.wait)
        return await commit(work)

    monkeypatch.setattr(server.services.database, "write", slow)
    with ThreadPoolExecutor() as threads:
        moving = threads.submit(ada.play)
        writing.wait()
        meanwhile = (ben.state, ben.listen().until()["version"], moving.done())
        go_on.set()
    assert meanwhile == (before, before["version"], False)
    assert moving.result()["version"] == ben.state["version"] == before["version"] + 1


def test_a_server_catches_up_before_it_answers_or_refuses(serve):
    ada, ben, cem, _ = serve().prepared(schlag())
    other = serve()
    ben.at(other).get()
    version = ada.play("JC")["version"]
    ok(ben.at(other).post("moves", move="JS", version=version))
    assert cem.state["legal_moves"]


@pytest.fixture
def held_bots(monkeypatch):
    """Bots wait in thought until they are let go."""
    thinking, go_on, choose = threading.Semaphore(0), threading.Event(), BotPool.choose

    async def held(self, *arguments):
        thinking.release()
        await asyncio.to_thread(go_on.wait)
        return await choose(self, *arguments)

    monkeypatch.setattr(BotPool, "choose", held)
    yield thinking, go_on
    go_on.set()


def test_a_bots_move_is_dropped_if_the_table_has_moved_on(serve, held_bots):
    thinking, go_on = held_bots
    (ada,) = serve().prepared(schlag(), people=1)
    version = ada.play("JC")["version"]
    thinking.acquire()
    ok(ada.post("undo", version=version))
    ada.play("7D")
    go_on.set()
    history = ada.wait_for_turn()["view"]["history"]
    assert [event["card"][1] for event in history[1:5]] == ["D"] * 4


def test_a_server_that_loads_a_table_plays_its_bots(serve):
    first = serve()
    first.freeze_bots()
    (ada,) = first.prepared(schlag(), people=1)
    version = ada.play("JC")["version"]
    assert ada.at(serve()).wait_for_turn()["version"] == version + 3


def test_a_server_plays_a_bot_that_is_overdue(serve):
    first, second = serve(), serve()
    first.freeze_bots()
    (ada,) = first.prepared(schlag(), people=1)
    ada.at(second).get()
    version = ada.play("JC")["version"]
    ada.at(second).get()
    second.wind_on(5)
    assert ada.at(second).wait_for_turn()["version"] == version + 3


def test_a_seat_changes_owner_only_between_deals(server):
    ada, ben, *_ = seats = server.prepared(kariert())
    eve = ada.invite("Eve", "latecomers")
    person = eve.state["person"]
    with ben.listen().socket as socket:
        socket.recv()
        assert refused(ada.post("admissions", person=person, seat=1)) == (409, "seat-taken")
    ada.listen().until(lambda message: 1 not in message["present"], "presence")
    server.wind_on(60)
    ok(ada.post("admissions", person=person, seat=1))
    listening = eve.listen()
    while (state := ada.wait(lambda state: state["turn"] != 1 or state["view"]["deal"] > 1))[
        "view"
    ]["deal"] == 1:
        seats[state["turn"]].play()
    assert listening.until(lambda state: state["seat"] == 1)["view"]["deal"] == 2
    assert not any(message["view"]["hand"] for message in listening.heard[:-1] if "view" in message)
    assert refused(ben.get()) == (401, "wrong-token")


def test_no_secret_is_stored_or_logged(server, tmp_path, caplog):
    ada, ben = server.table(people=2, start=None, key="the-first-key")
    cem = ada.invite("Cem", key="the-second-key")
    ben.listen().until()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("data/*"))
    stored += json.dumps(log_of(ada)).encode() + caplog.text.encode()
    for secret in (ada.token, ben.token, cem.token, "the-first-key", "the-second-key"):
        assert secret.encode() not in stored


def test_the_migrations_make_the_tables_that_the_code_expects(server):
    with server.services.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_an_idle_table_leaves_memory_and_comes_back(server):
    ada, *_ = server.prepared(schlag())
    state = ada.play()
    server.wind_on(600)
    assert server.services.hub.rooms == {}
    assert ada.state == state


def test_cards_that_an_undo_has_kept_are_not_dealt_to_somebody_else(server):
    (ada,) = server.prepared(schlag(), people=1)
    known = ada.play_until(lambda state: state["view"]["deal"] == 2)["view"]["hand"]
    ok(ada.post("undo", version=ada.state["version"]))
    ben = ada.invite("Ben", "latecomers")
    ok(ada.post("admissions", person=ben.state["person"], seat=2))
    ada.play()
    assert ben.wait(lambda state: state["seat"] == 2)["view"]["deal"] == 2
    assert ada.state["view"]["hand"] != known


def test_bots_stop_once_they_hold_every_seat_unless_somebody_waits(server):
    (ada,) = server.prepared(schlag(), people=1)
    server.wind_on(60)
    ok(ada.post("stand-in", seat=0))
    assert server.services.hub.rooms[ada.id].table.bot_on_turn is None
    ben = ada.invite("Ben", "latecomers")
    ok(ada.post("admissions", person=ben.state["person"], seat=2))
    ok(ada.post("removals", person=ada.state["person"]))
    assert ben.wait_for_turn()["host"] == 2
