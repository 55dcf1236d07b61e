"""Store results, players, the daily deal, progress and puzzles."""

import sqlalchemy as sql
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Add empty tables. A match that has already ended gets its results when a player claims it."""
    op.create_table(
        "results",
        sql.Column("table_id", sql.Text, primary_key=True),
        sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("person", sql.Integer),
        sql.Column("against", sql.Text),
        sql.Column("won", sql.Boolean, nullable=False),
        sql.Column("standing", sql.Integer, nullable=False),
        sql.Column("last_penalty", sql.Integer, nullable=False),
    )
    op.create_table(
        "players",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("key", sql.Text, nullable=False, unique=True),
        sql.Column("name", sql.Text),
        sql.Column("at", sql.Double, nullable=False),
    )
    op.create_table(
        "player_matches",
        sql.Column("player", sql.Text, primary_key=True),
        sql.Column("table_id", sql.Text, primary_key=True, index=True),
        sql.Column("game", sql.Text, nullable=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("person", sql.Integer),
        sql.Column("tokens", sql.Text),
        sql.Column("summary", sql.Text),
        sql.Column("reported_against", sql.Text),
        sql.Column("reported_won", sql.Boolean),
    )
    op.create_table(
        "days",
        sql.Column("day", sql.Text, primary_key=True),
        sql.Column("secret", sql.Text, nullable=False),
        sql.Column("ends_at", sql.Double, nullable=False),
    )
    op.create_table(
        "daily_deals",
        sql.Column("day", sql.Text, primary_key=True),
        sql.Column("game", sql.Text, primary_key=True),
        sql.Column("player", sql.Text, primary_key=True, index=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("table_id", sql.Text, nullable=False, index=True),
        sql.Column("due_at", sql.Double, nullable=False),
        sql.Column("cost", sql.Double),
    )
    op.create_table(
        "reviewed_deals",
        sql.Column("player", sql.Text, primary_key=True),
        sql.Column("table_id", sql.Text, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("game", sql.Text, nullable=False),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("cost", sql.Double, nullable=False),
        sql.Column("themes", sql.Text, nullable=False),
    )
    op.create_table(
        "reviewed_matches",
        sql.Column("player", sql.Text, primary_key=True),
        sql.Column("table_id", sql.Text, primary_key=True),
        sql.Column("version", sql.Integer, nullable=False),
    )
    op.create_table(
        "puzzles",
        sql.Column("player", sql.Text, primary_key=True),
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("game", sql.Text, nullable=False),
        sql.Column("theme", sql.Text, nullable=False),
        sql.Column("record", sql.Text),
        sql.Column("due_at", sql.Double),
        sql.Column("streak", sql.Integer, nullable=False),
        sql.Column("tries", sql.Integer, nullable=False),
    )
