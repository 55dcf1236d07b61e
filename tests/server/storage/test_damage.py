"""One damaged log spoils its own table, and nothing else."""

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.server.storage.schema import entries
from tests.support.positions import schlag
from tests.support.program import run
from tests.support.server import ok, refused

DAMAGE = {
    "cut short": '{"kind":"mo',
    "unknown kind": '{"kind":"shuffle"}',
    "missing field": '{"kind":"move"}',
    "illegal move": '{"kind":"move","move":"QC"}',
    "missing entry": None,
}


def damage(server, table_id, version, text):
    row = (entries.c.table_id == table_id) & (entries.c.version == version)
    change = entries.update().values(entry=text) if text else entries.delete()
    with server.services.database.engine.begin() as connection:
        connection.execute(change.where(row))


@pytest.mark.parametrize("text", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_table_says_so_and_is_logged_once_by_name(serve, caplog, text):
    writer, watcher = serve(), serve()
    ada, ben, *_ = writer.prepared(schlag())
    healthy, *_ = watcher.prepared(schlag())
    writer.services.peers.channel.send = lambda payload: None
    listening = ada.at(watcher).listen()
    listening.until()
    version = ada.play("JC")["version"]
    ben.play("JS")
    damage(writer, ada.id, version, text)
    watcher.wind_on(5)
    with pytest.raises(ConnectionClosed, match="4500"):
        listening.until(type="nothing")
    for _ in range(2):
        response = ada.at(watcher).get()
        assert (refused(response), response.json()["values"]) == (
            (500, "damaged-table"),
            {"version": version},
        )
        assert refused(ada.at(watcher).post("settings")) == (500, "damaged-table")
        watcher.wind_on(60)
    (line,) = caplog.messages
    assert line.startswith(f"Table {ada.id} is damaged at version {version}")
    healthy.play()


def test_a_repaired_table_comes_back(serve):
    ada, *_ = serve().prepared(schlag())
    version, server = ada.play("JC")["version"], serve()
    damage(server, ada.id, version, "{")
    assert refused(ada.at(server).get()) == (500, "damaged-table")
    damage(server, ada.id, version, '{"kind":"move","move":"JC"}')
    server.wind_on(60)
    assert ok(ada.at(server).get()) == ada.state


def test_a_copy_warns_of_a_damaged_table(server, database, tmp_path):
    (ada,), _ = server.table(), server.table()
    damage(server, ada.id, 2, "{")
    result = run("tables", "copy", tmp_path / "backup.sqlite", "--database", database)
    assert result.stdout == "Copied 2 tables.\n"
    assert result.stderr.count("warning") == 1
    assert f"table {ada.id} is damaged at version 2" in result.stderr


@pytest.mark.parametrize("noticed_by", ["a move", "the poll"])
def test_a_database_that_has_gone_back_gets_no_gap(serve, noticed_by):
    server = serve()
    ada, ben, *_ = server.prepared(schlag())
    version = ada.play("JC")["version"]
    damage(server, ada.id, version, None)
    if noticed_by == "a move":
        assert refused(ben.post("moves", move="JS", version=version)) == (503, "unavailable")
    else:
        server.wind_on(5)
    assert ada.state["version"] == version - 1
    assert ada.play("JC")["version"] == ada.at(serve()).state["version"] == version
