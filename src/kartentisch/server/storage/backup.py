"""Copying a whole database, which is how it is backed up, restored and moved."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql

from kartentisch.core.errors import BadInput
from kartentisch.server.storage import migrations
from kartentisch.server.storage.engine import connect, create_private_file, lock_for_writing
from kartentisch.server.storage.schema import groups, players, tables
from kartentisch.server.storage.urls import failure_as_bad_input, file_of, parse_url

ROWS_AT_ONCE = 500


def copy_database(source: sql.Engine, address: str) -> None:
    """Copy everything, as of one moment, into an empty database or a new file.

    The target gets all of it or stays as it was, and a new file appears only once it is complete.
    """
    url = parse_url(address)
    with failure_as_bad_input(source.url), source.connect() as reading:
        if source.name == "sqlite":
            reading.exec_driver_sql("BEGIN")
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
        revision = migrations.current_revision(reading)
        assert revision is not None, "the source must be one of our databases"
        with _transaction_in(url) as writing:
            for table in _prepare(writing, revision):
                for rows in _pages(reading, table):
                    writing.execute(table.insert(), rows)
            migrations.upgrade(writing)


def _pages(reading: sql.Connection, table: sql.Table) -> Iterator[list[dict[str, object]]]:
    # The columns are read without their types, so that a damaged value is copied as it is.
    columns = [sql.column(column.name, sql.types.NullType) for column in table.c]
    query = sql.select(*columns).select_from(table).execution_options(yield_per=ROWS_AT_ONCE)
    with failure_as_bad_input(reading.engine.url):
        for page in reading.execute(query).mappings().partitions():
            yield [dict(row) for row in page]


def _prepare(writing: sql.Connection, revision: str) -> list[sql.Table]:
    """Give the target the source's revision, so that the source need not be migrated."""
    lock_for_writing(writing)
    found = migrations.current_revision(writing)
    for kept in (tables, players, groups):
        exists = sql.inspect(writing).has_table(kept.name)
        if exists and writing.execute(sql.select(kept.c.id).limit(1)).first():
            raise BadInput("not-empty", f"the database to copy into holds {kept.name} already")
    if found != revision:
        _reflect(writing).drop_all(writing)
        migrations.upgrade(writing, revision)
    stored = [each for each in _reflect(writing).sorted_tables if each.name != "alembic_version"]
    for table in reversed(stored):
        writing.execute(table.delete())
    return stored


def _reflect(connection: sql.Connection) -> sql.MetaData:
    """Return our own tables as the database has them, and never those of another program."""
    found, ours = sql.MetaData(), migrations.table_names(migrations.current_revision(connection))
    found.reflect(connection, only=lambda name, _: name in ours)
    return found


@contextmanager
def _transaction_in(url: sql.URL) -> Iterator[sql.Connection]:
    with _written_atomically(url) as draft, failure_as_bad_input(url):
        # Without a write-ahead log a backup is one file, which any program reads anywhere.
        engine = connect(draft, write_ahead_log=False)
        try:
            with engine.begin() as connection:
                yield connection
        finally:
            engine.dispose()


@contextmanager
def _written_atomically(url: sql.URL) -> Iterator[sql.URL]:
    """Write a new file under another name, and rename it once it is complete."""
    file = file_of(url)
    if file is None or file.exists():
        yield url
        return
    for log in (Path(f"{file}-wal"), Path(f"{file}-journal")):
        if log.exists():  # SQLite would apply it to the new file, and so damage that.
            raise BadInput("not-empty", f"{log} is left from another database; move it away")
    draft = file.with_name(f".unfinished-copy-{secrets.token_hex(4)}")
    create_private_file(draft)
    try:
        yield url.set(database=str(draft))
        draft.replace(file)
        _sync_folder(file.parent)
    finally:
        draft.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder is on the disk."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
