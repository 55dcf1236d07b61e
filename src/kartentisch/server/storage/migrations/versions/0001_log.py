"""Store tables and their logs."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Start from an empty database."""
    op.create_table(
        "tables",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("key", sql.Text, unique=True),
        sql.Column("game", sql.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sql.Column("table_id", sql.Text, primary_key=True),
        sql.Column("version", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("entry", sql.Text, nullable=False),
        sqlite_with_rowid=False,
    )
