"""The database's tables. A change here needs a migration."""

from typing import Any

import sqlalchemy as sql

metadata = sql.MetaData()
tables = sql.Table(
    "tables",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("key", sql.Text, unique=True),  # It is a digest of the idempotency key.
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


def of_last_entry(column: sql.Column[Any]) -> sql.ScalarSelect[Any]:
    """Select a column of each table's last entry, by one index lookup however long its log is."""
    own = sql.select(column).where(entries.c.table_id == tables.c.id)
    return own.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
