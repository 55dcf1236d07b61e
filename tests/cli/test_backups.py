"""A backup is there when it is needed."""

import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from kartentisch.server.storage.admin import list_tables
from kartentisch.server.storage.engine import open_database, open_read_only
from kartentisch.server.storage.schema import metadata
from kartentisch.server.storage.urls import sqlite_in
from tests.support.group import found
from tests.support.positions import schlag
from tests.support.program import COMMAND, complaint, quick_complaint, run, serving
from tests.support.server import Api, Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux: run it there")

# This runs the command, and ends it in that way once the last row is copied but not committed.
INTERRUPTED = """
import os, signal, sys
from kartentisch.cli import main
from kartentisch.server.storage import migrations
upgrade, number = migrations.upgrade, int(sys.argv.pop(1))
def stop(connection, revision="head"):
    upgrade(connection, revision) if revision != "head" else os.kill(os.getpid(), number)
migrations.upgrade = stop
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs ignore it.
main()
"""


def state_in(database, seat):
    server = Server(str(database))
    with server.closing:
        state = seat.at(server).state
    server.stop()
    return state


def run_without_writing(folder, *arguments):
    """Run a command that cannot write to the folder. Root could, unless it gives that right up."""
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    for path in folder.iterdir():
        path.chmod(0o400)
    folder.chmod(0o500)
    try:
        assert subprocess.run([*prefix, "touch", folder / "x"], capture_output=True).returncode
        command = [*prefix, *COMMAND, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True)
    finally:
        folder.chmod(0o700)


@pytest.mark.parametrize("signal", [2, 9])
def test_an_interrupted_backup_leaves_no_file_under_its_name(server, tmp_path, signal):
    server.table()
    backup = tmp_path / "backup.sqlite"
    command = [sys.executable, "-c", INTERRUPTED, str(signal), "tables", "copy", backup]
    assert subprocess.run(command).returncode in (130, -9)
    assert not backup.exists()
    assert signal == 9 or [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_backup_is_private_and_restores_from_a_read_only_disk(server, tmp_path):
    ada, *_ = server.prepared(schlag())
    state, disk, restored = ada.play(), tmp_path / "disk", tmp_path / "restored.sqlite"
    disk.mkdir()
    assert run("tables", "copy", disk / "backup.sqlite").returncode == 0
    assert [stat.S_IMODE(path.stat().st_mode) for path in disk.iterdir()] == [0o600]
    arguments = "tables", "copy", restored, "--database", disk / "backup.sqlite"
    assert run_without_writing(disk, *arguments).stdout == "Copied 1 table.\n"
    assert state_in(restored, ada) == state


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_servers_own_files_are_copied_off_a_disk_that_takes_no_more(tmp_path, stop):
    disk, restored = tmp_path / "disk", tmp_path / "restored.sqlite"
    with serving("--data", disk) as (process, url), (api := Api(url)).closing:
        ada, *_ = api.prepared(schlag())
        state = ada.play()
        getattr(process, stop)()
        process.wait()
    (disk / "tables.sqlite-shm").unlink(missing_ok=True)
    assert (disk / "tables.sqlite-wal").exists() == (stop == "kill")
    result = run_without_writing(disk, "tables", "copy", restored, "--data", disk)
    assert result.stdout == "Copied 1 table.\n", result.stderr
    assert state_in(restored, ada) == state


def test_an_older_database_is_copied_without_being_migrated(server, tmp_path):
    ada, *_ = server.prepared(schlag())
    old, restored = tmp_path / "old.sqlite", tmp_path / "restored.sqlite"
    run("tables", "copy", old)
    make_first_revision(old)
    before = old.read_bytes()
    assert run("tables", "copy", restored, "--database", old).stdout == "Copied 1 table.\n"
    assert old.read_bytes() == before
    with closing(sqlite3.connect(restored)) as connection:
        assert connection.execute("SELECT * FROM reviews").fetchall() == []
    assert state_in(restored, ada) == ada.state


def test_restoring_nothing_is_not_a_silent_success(server, tmp_path):
    (tmp_path / "empty.sqlite").touch()
    copy = "tables", "copy", tmp_path / "restored.sqlite"
    assert "is empty" in complaint(*copy, "--database", tmp_path / "empty.sqlite")
    assert "holds no tables" in run(*copy).stderr


def query(database, *statements):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def make_first_revision(database):
    later = [f"DROP TABLE {name}" for name in metadata.tables.keys() - {"tables", "entries"}]
    query(database, *later, "UPDATE alembic_version SET version_num='0001'")


def test_other_programs_data_is_never_touched(server, tmp_path):
    shared, foreign = tmp_path / "shared.sqlite", tmp_path / "foreign.sqlite"
    run("tables", "copy", shared)
    query(shared, "CREATE TABLE donors AS SELECT 'Ada'")
    older = shutil.copy(shared, tmp_path / "older.sqlite")
    server.prepared(schlag())
    run("tables", "copy", shared)
    assert query(shared, "SELECT * FROM donors") == [("Ada",)]
    # This table has the name of one that only a later revision makes.
    make_first_revision(older)
    query(older, "CREATE TABLE members AS SELECT 'Ada'")
    assert "members" in quick_complaint("tables", "copy", older)
    assert query(older, "SELECT * FROM members") == [("Ada",)]
    query(
        foreign,
        "CREATE TABLE members AS SELECT 'Ada'",
        "CREATE TABLE alembic_version AS SELECT '0001' AS version_num",
    )
    assert "another program's" in complaint("tables", "copy", foreign)


def test_a_refused_deletion_does_not_migrate(server, tmp_path):
    old = tmp_path / "old.sqlite"
    run("tables", "copy", old)
    make_first_revision(old)
    before = old.read_bytes()
    assert "no table" in complaint("tables", "delete", "mistyped", "--database", old)
    assert old.read_bytes() == before


def test_a_club_that_plays_with_real_cards_is_told_what_its_backup_holds(server, tmp_path):
    found(server, 2)
    result = run("tables", "copy", tmp_path / "backup.sqlite")
    assert (result.stdout, result.stderr) == ("Copied 2 players and 1 group.\n", "")


def test_a_copy_does_not_replace_a_group(server, tmp_path):
    target = tmp_path / "target.sqlite"
    open_database(str(target)).dispose()
    query(target, "INSERT INTO groups VALUES ('club', 1, 'Club', '{}', '', 0, 1, 0, 0)")
    assert "holds groups" in quick_complaint("tables", "copy", target)
    assert query(target, "SELECT id FROM groups") == [("club",)]


def test_nothing_is_restored_beside_the_log_of_another_database(server, tmp_path):
    (tmp_path / "restored.sqlite-wal").write_bytes(b"the old database's last pages")
    assert "move it away" in quick_complaint("tables", "copy", tmp_path / "restored.sqlite")
    assert not (tmp_path / "restored.sqlite").exists()


def test_a_variable_does_not_send_a_deletion_to_another_database(server, tmp_path, monkeypatch):
    server.table()
    monkeypatch.setenv("KARTENTISCH_DATABASE", str(tmp_path / "data" / "tables.sqlite"))
    (listed,) = run("tables", "list").stdout.splitlines()
    delete = "tables", "delete", listed.split()[0], "--data", tmp_path / "other"
    assert "not both" in quick_complaint(*delete)


@pytest.mark.parametrize("name", ["cards", "why? #1 100%25"])
def test_a_database_on_a_windows_share_is_read(tmp_path, monkeypatch, name):
    """Linux reads //tmp/x as /tmp/x, so the real SQLite can open such a UNC path here."""
    address, file = sqlite_in(tmp_path / name), tmp_path / name / "tables.sqlite"
    open_database(address).dispose()
    assert file.exists()
    with monkeypatch.context() as windows:
        windows.setattr(Path, "resolve", lambda path: PureWindowsPath(f"/{path}"))
        assert list_tables(open_read_only(address)) == []
