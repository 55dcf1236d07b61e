"""Store groups, with their matches and scores."""

import sqlalchemy as sql
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Add empty tables, and two columns that only the results of a group's tables need."""
    op.add_column("results", sql.Column("total_penalty", sql.Integer))
    op.add_column("results", sql.Column("member", sql.Integer))
    op.create_table(
        "groups",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("state", sql.Text, nullable=False),
    )
    op.create_table(
        "group_players",
        sql.Column("group_id", sql.Text, primary_key=True),
        sql.Column("player", sql.Text, primary_key=True, index=True),
        sql.Column("seen_at", sql.Double, nullable=False),
    )
    op.create_table(
        "group_matches",
        sql.Column("group_id", sql.Text, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("season", sql.Integer, nullable=False),
        sql.Column("day", sql.Text, nullable=False),
        sql.Column("evening", sql.Integer, nullable=False),
        sql.Column("round", sql.Integer, nullable=False),
        sql.Column("is_finished", sql.Boolean, nullable=False),
        sql.Column("is_struck", sql.Boolean, nullable=False),
        sql.Column("details", sql.Text, nullable=False),
        sql.Index("ix_group_matches_evening", "group_id", "evening", "round"),
        sql.Index("ix_group_matches_is_finished", "group_id", "is_finished"),
    )
    op.create_table(
        "group_tables",
        sql.Column("group_id", sql.Text, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("deal", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("table_id", sql.Text, nullable=False, index=True),
        sql.Column("is_released", sql.Boolean, nullable=False),
    )
    op.create_table(
        "group_scores",
        sql.Column("group_id", sql.Text, primary_key=True),
        sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("member", sql.Integer, primary_key=True, autoincrement=False),
        sql.Column("penalty", sql.Integer, nullable=False),
        sql.Column("score", sql.Double, nullable=False),
    )
