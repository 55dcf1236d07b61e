"""The database's tables, and opening it so that a commit is durable."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from kartentisch.core.errors import BadInput, missing_extra
from kartentisch.core.text import quoted

FILE_NAME = "tables.sqlite"
SECONDS_TO_WAIT = 5  # for a lock, a connection or an answer
_MIGRATION_LOCK = 0x4B617274
# A dead connection must fail soon, and a commit must wait for the disk whatever the default is.
POSTGRESQL_OPTIONS: dict[str, Any] = {
    "connect_timeout": SECONDS_TO_WAIT,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
_POSTGRESQL_SET_UP = (
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
    f"SET lock_timeout = '{SECONDS_TO_WAIT}s'",
)

metadata = sql.MetaData()
tables = sql.Table(
    "tables",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("key", sql.Text, unique=True),  # of the request that made it
    sql.Column("game", sql.Text, nullable=False),
)
entries = sql.Table(
    "entries",
    metadata,
    sql.Column("table_id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("entry", sql.Text, nullable=False),
    sqlite_with_rowid=False,
)
reviews = sql.Table(
    "reviews",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("review", sql.Text, nullable=False),
)


def of_last_entry(column: sql.Column[Any]) -> Any:
    """For a SELECT from `tables`. It takes one look into the index, however long a log is."""
    own = sql.select(column).where(entries.c.table_id == tables.c.id)
    return own.order_by(entries.c.version.desc()).limit(1).scalar_subquery()


def sqlite_in(folder: Path) -> str:
    """The address of the database in a data folder, which is made if need be."""
    if folder.is_file():
        raise BadInput("bad-database", f"{folder} is a file; --data takes a folder")
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return sql.URL.create("sqlite", database=str(folder / FILE_NAME)).render_as_string()


def parsed(address: str) -> sql.URL:
    """A URL, or an SQLite file's path. The message leaves it out: it may hold a password."""
    try:
        url = (
            sql.make_url(address)
            if "://" in address
            else sql.URL.create("sqlite", database=address)
        )
    except (sql.exc.ArgumentError, ValueError):
        url = sql.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if not find_spec("psycopg"):
            raise missing_extra("PostgreSQL", "postgresql")
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or not url.database or url.database == ":memory:":
        raise BadInput(
            "bad-database", "a database is postgresql://…, sqlite:///FILE or a file's path"
        )
    if url.database.endswith(("/", os.sep)) or Path(url.database).is_dir():
        raise BadInput("bad-database", f"{url.database} is a folder; name a file in it")
    return url


def is_missing(url: sql.URL) -> bool:
    """Whether opening it would make a new file."""
    return url.drivername == "sqlite" and not Path(url.database or "").is_file()


def place_of(url: sql.URL) -> str:
    """Without a password."""
    host = "" if url.drivername == "sqlite" else f" on {url.host or 'this computer'}"
    return f"{url.database}{host}"


@contextmanager
def explained(url: sql.URL) -> Iterator[None]:
    """Turn a failure of that database into one line."""
    try:
        yield
    except sql.exc.SQLAlchemyError as error:
        message = f"cannot use the database {place_of(url)}: {cause(error)}"
        raise BadInput("bad-database", message) from None


def cause(error: Exception) -> str:
    """The driver's first line, which holds no values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def open_database(address: str) -> sql.Engine:
    """Connect, and bring the tables up to date."""
    url = parsed(address)
    on_sqlite = url.drivername == "sqlite"
    if on_sqlite and not (folder := Path(url.database or "").parent).is_dir():
        raise BadInput("bad-database", f"there is no folder {folder} for the database")
    options = {"timeout": SECONDS_TO_WAIT} if on_sqlite else POSTGRESQL_OPTIONS
    engine = sql.create_engine(
        url, connect_args=options, hide_parameters=True, pool_pre_ping=not on_sqlite
    )
    sql.event.listen(engine, "connect", _set_up_sqlite if on_sqlite else _set_up_postgresql)
    try:
        with explained(url), engine.begin() as connection:
            _migrate(connection)
    except BadInput:
        engine.dispose()
        raise
    return engine


def _migrate(connection: sql.Connection) -> None:
    """All or nothing, and one process at a time."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver begins none for CREATE TABLE
    else:
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config()
    config.set_main_option("script_location", "kartentisch.server:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and (others := sql.inspect(connection).get_table_names()):
        message = f"the database is another program's: it holds {quoted(others[0])}"
        raise BadInput("bad-database", message)
    if revision not in {None, *known}:
        message = "the database is from a newer version of Kartentisch; update this one"
        raise BadInput("newer-database", message)
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _set_up_sqlite(connection: Any, _record: object) -> None:
    # The mode stays with the file, so a file that is not ours keeps its own.
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names or entries.name in names:
        connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # NORMAL may lose the last commits in a power cut
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync stops at the drive's cache


def _set_up_postgresql(connection: Any, _record: object) -> None:
    for statement in _POSTGRESQL_SET_UP:
        connection.execute(statement)
    connection.commit()  # or the pool's rollback would undo them
