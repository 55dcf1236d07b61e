"""Connecting to the database: for writing, so that a commit is durable, or only for reading."""

import os
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sql

from kartentisch.core.errors import BadInput
from kartentisch.server.storage import migrations
from kartentisch.server.storage.schema import entries
from kartentisch.server.storage.urls import (
    failure_as_bad_input,
    file_of,
    is_missing,
    parse_url,
)

SECONDS_TO_WAIT = 5  # This limits the wait for a lock or a connection.
PRIVATE_FILE = 0o600  # A database holds the cards of running deals.
_LOCK_ID = 0x4B617274
POSTGRESQL_OPTIONS: dict[str, Any] = {
    # Otherwise a cluster made under the C locale hands out bytes in place of text.
    "client_encoding": "utf8",
    # A dead connection must fail soon.
    "connect_timeout": SECONDS_TO_WAIT,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
_POSTGRESQL_SET_UP = (
    # A commit must wait for the disk, whatever the cluster's default is.
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
    f"SET lock_timeout = '{SECONDS_TO_WAIT}s'",
)


def open_database(address: str, *, write_ahead_log: bool = True) -> sql.Engine:
    """Connect, make the database if it is a new file, and migrate it."""
    url = parse_url(address)
    if is_missing(url):
        create_private_file(Path(url.database or ""))
    engine = connect(url, write_ahead_log=write_ahead_log)
    try:
        with failure_as_bad_input(url), engine.begin() as connection:
            lock_for_writing(connection)
            if not migrations.is_up_to_date(connection):
                migrations.upgrade(connection)
    except BadInput:
        engine.dispose()
        raise
    return engine


def lock_for_writing(connection: sql.Connection) -> None:
    """Begin a transaction that all others which take this lock wait for."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # The driver begins none for CREATE TABLE.
    else:
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_LOCK_ID)))


def create_private_file(path: Path) -> None:
    """Make an empty file that only its owner can read. SQLite's side files get the same mode."""
    if not path.parent.is_dir():
        raise BadInput("bad-database", f"there is no folder {path.parent} for the database")
    path.touch(PRIVATE_FILE)


def connect(url: sql.URL, *, write_ahead_log: bool = True) -> sql.Engine:
    """Return an engine whose commits are durable. It neither checks nor migrates the database."""
    on_sqlite = file_of(url) is not None
    options = {"timeout": SECONDS_TO_WAIT} if on_sqlite else POSTGRESQL_OPTIONS
    engine = sql.create_engine(
        url, connect_args=options, hide_parameters=True, pool_pre_ping=not on_sqlite
    )
    set_up = partial(_set_up_sqlite, write_ahead_log) if on_sqlite else _set_up_postgresql
    sql.event.listen(engine, "connect", set_up)
    return engine


def open_read_only(address: str) -> sql.Engine:
    """Connect without writing anything, so that it works on a full or read-only disk too."""
    url = parse_url(address)
    if file := file_of(url):
        return sql.create_engine(url, creator=partial(_read_sqlite, file), poolclass=sql.NullPool)
    return connect(url)


def _read_sqlite(file: Path) -> sqlite3.Connection:
    def opened(options: str, *statements: str) -> sqlite3.Connection:
        uri = f"{_uri_of(file)}?mode=ro{options}"
        connection = sqlite3.connect(uri, SECONDS_TO_WAIT, uri=True)
        connection.text_factory = _lenient_text
        for statement in statements:
            connection.execute(statement)
        return connection

    try:
        with closing(opened("")) as trial:
            trial.execute("SELECT 1 FROM sqlite_master")
        return opened("")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
    # Readers of a write-ahead log share an index file, and it could not be made here. A running
    # server would have made it, so nobody is writing, and the files can be read without locks.
    if not Path(f"{file}-wal").exists():
        return opened("&immutable=1")
    without_locks = "win32-none" if os.name == "nt" else "unix-none"
    return opened(f"&vfs={without_locks}", "PRAGMA locking_mode=EXCLUSIVE")


def _uri_of(file: Path) -> str:
    """SQLite refuses a URI with a host, so the server of a UNC path must stay in the path."""
    path = file.resolve().as_posix()
    return "file://" + quote(os.fsencode(path if path.startswith("/") else f"/{path}"), safe="/:")


def _lenient_text(data: bytes) -> str:
    """Bytes that are not UTF-8 then damage only their own entry, and not every query near it."""
    return data.decode(errors="replace")


def _set_up_sqlite(write_ahead_log: bool, connection: sqlite3.Connection, _record: object) -> None:
    connection.text_factory = _lenient_text
    # WAL mode is stored in the file, so it is set only on our own database.
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if write_ahead_log and (not names or entries.name in names):
        connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA synchronous=FULL")  # NORMAL can lose commits in a power cut.
    connection.execute("PRAGMA fullfsync=ON")  # On macOS, fsync stops at the drive's cache.


def _set_up_postgresql(connection: Any, _record: object) -> None:
    for statement in _POSTGRESQL_SET_UP:
        connection.execute(statement)
    connection.commit()  # Otherwise the pool's rollback would undo the settings.
