"""Keep what each level made of a daily deal, and the name under which a match was played."""

import sqlalchemy as sql
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    """Add the table and the column. The results that are there get no name."""
    op.add_column("results", sql.Column("name", sql.Text))
    op.create_table(
        "daily_levels",
        sql.Column("day", sql.Text, primary_key=True),
        sql.Column("game", sql.Text, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("level", sql.Text, primary_key=True),
        sql.Column("penalty", sql.Integer, nullable=False),
    )
