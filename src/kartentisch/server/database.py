"""The database's tables, and opening it so that a commit is durable."""

from pathlib import Path
from typing import Any

import sqlalchemy as sql
from alembic import command
from alembic.config import Config

BUSY_SECONDS = 5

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
    sql.Column("review", sql.Text, nullable=False),
)


def sqlite_in(folder: Path) -> str:
    """The address of the database in a data folder, which is made if need be."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return sql.URL.create("sqlite", database=str(folder / "tables.sqlite")).render_as_string()


def open_database(address: str) -> sql.Engine:
    """Connect, and bring the tables up to date."""
    engine = sql.create_engine(
        address, connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True
    )
    sql.event.listen(engine, "connect", _set_up_sqlite)
    config = Config()
    config.set_main_option("script_location", "kartentisch.server:migrations")
    with engine.begin() as connection:
        # The driver opens no transaction for CREATE TABLE, so a crash could leave it half done.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    return engine


def _set_up_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")  # NORMAL may lose the last commits in a power cut
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync stops at the drive's cache
