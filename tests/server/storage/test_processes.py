"""Several servers on one database."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.server.storage import admin
from kartentisch.server.storage.reviews import ReviewStore
from kartentisch.server.storage.schema import reviews
from tests.support.positions import schlag
from tests.support.server import Server, ok, refused

on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def in_touch(serve):
    servers = serve(), serve()
    for each in servers:
        assert each.services.peers.channel.connected.wait(60)
    return servers


@on_postgresql
def test_moves_presence_and_reactions_cross_over(serve, monkeypatch):
    monkeypatch.setattr("kartentisch.server.live.scheduler.SECONDS_BETWEEN_POLLS", 10**6)
    one, other = in_touch(serve)
    ada, ben, *_ = one.prepared(schlag())
    listening = ben.at(other).listen()
    listening.until()
    with ada.listen().socket:
        listening.until(lambda message: message["present"] == [0, 1], "presence")
    listening.until(lambda message: message["present"] == [1], "presence")
    ada.play("JC")
    assert listening.until()["events"][0]["card"] == "JC"
    ok(ada.post("reactions", reaction="oops"), 204)
    assert listening.until(type="reaction")["reaction"] == "oops"


@on_postgresql
def test_equal_notices_in_a_row_all_arrive(serve):
    one, other = in_touch(serve)
    ada, ben, *_ = one.prepared(schlag())
    listening = ben.at(other).listen()
    listening.until(type="presence")
    room, person = one.services.hub.rooms[ada.id], ada.state["person"]

    async def come_go_and_come():
        for change in (room.presence.connect, lambda each: room.presence.disconnect(each, 0)):
            change(person)
            one.services.peers.share_presence(room)
        room.presence.connect(person)
        one.services.peers.share_presence(room)

    one.run(come_go_and_come())
    ok(ada.post("reactions", reaction="oops"), 204)
    listening.until(type="reaction")
    assert [each["present"] for each in listening.heard if "present" in each][-1] == [0, 1]


def test_a_database_in_the_c_locales_encoding_is_served(postgres):
    server = Server(postgres.new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0"))
    with server.closing:
        assert server.table(name="Zoë")[0].state["players"][0] == "Zoë"
    server.stop()


def test_a_notice_that_was_missed_is_made_up_for(serve):
    one, other = serve(), serve()
    one.services.peers.channel.send = lambda payload: None
    ada, ben, *_ = one.prepared(schlag())
    listening = ben.at(other).listen()
    listening.until()
    ada.play("JC")
    other.wind_on(5)
    assert listening.until()["turn"] == 1


@on_postgresql
def test_play_goes_on_after_postgresql_has_crashed(serve, postgres):
    one, other = in_touch(serve)
    ada, ben, *_ = one.prepared(schlag())
    listening = ada.at(other).listen()
    version = ada.play("JC")["version"]
    postgres.crash()
    try:
        assert refused(ben.post("moves", move="JS", version=version)) == (503, "unavailable")
        assert refused(one.http.get("healthz")) == (503, "unavailable")
    finally:
        postgres.start()
    assert ben.play("JS")["version"] == version + 1
    other.wind_on(5)
    listening.until(lambda state: state["version"] == version + 1)
    assert other.services.peers.channel.connected.wait(60)


def test_a_commit_waits_for_the_disk(server):
    engine = server.services.database.engine
    wanted = {"SHOW synchronous_commit": "on"}
    if engine.name == "sqlite":
        wanted = {
            "PRAGMA synchronous": 2,
            "PRAGMA journal_mode": "wal",
            "PRAGMA busy_timeout": 5000,
        }
    for _ in range(2):  # the second time, the connection has been back in the pool
        with engine.connect() as connection:
            assert {ask: connection.exec_driver_sql(ask).scalar() for ask in wanted} == wanted


def test_a_table_that_is_deleted_under_a_server_stays_deleted(server):
    ada, *_ = server.prepared(schlag())
    listening = ada.listen()
    version = listening.until()["version"]
    assert admin.delete_tables(server.services.database.engine, [ada.id]) == 1
    assert refused(ada.post("moves", move="JC", version=version)) == (404, "no-such-table")
    assert server.log_of(ada.id) == []
    with pytest.raises(ConnectionClosed, match="4404"):
        listening.until()


def test_old_tables_are_deleted_only_if_the_host_says_so(serve):
    keeping = serve()
    (old,) = keeping.table(start=None)
    keeping.wind_on(40 * admin.DAY)
    (new,) = keeping.table(start=None)
    ok(old.get())
    for day in (0, 40):
        at = time.time() + day * admin.DAY
        keeping.run(ReviewStore(keeping.services.database).save(f"day {day}", at, "{}"))
    serve(keep_days=30).wind_on(41 * admin.DAY)
    assert [row[0] for row in admin.list_tables(keeping.services.database.engine)] == [new.id]
    kept = keeping.services.database.query_blocking(reviews.select())
    assert [row.id for row in kept] == ["day 40"]
