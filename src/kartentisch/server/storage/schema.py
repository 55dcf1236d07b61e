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
# Each seat of a finished match. A row outlasts its table for as long as a player or a
# group has the match.
results = sql.Table(
    "results",
    metadata,
    sql.Column("table_id", sql.Text, primary_key=True),
    sql.Column("seat", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("person", sql.Integer),
    sql.Column("against", sql.Text),  # It is null if the match does not count for statistics.
    sql.Column("won", sql.Boolean, nullable=False),
    sql.Column("standing", sql.Integer, nullable=False),
    sql.Column("last_penalty", sql.Integer, nullable=False),
    sql.Column("total_penalty", sql.Integer),
    sql.Column("member", sql.Integer),  # At a group's table, the result is this member's.
    sql.Column("aided", sql.Boolean, nullable=False, server_default=sql.false()),
)
players = sql.Table(
    "players",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("key", sql.Text, nullable=False, unique=True),  # It is a digest.
    # A deleted player has no name. The row stays, so that no other device brings the player back.
    sql.Column("name", sql.Text),
    sql.Column("at", sql.Double, nullable=False),
)
player_matches = sql.Table(
    "player_matches",
    metadata,
    sql.Column("player", sql.Text, primary_key=True),
    sql.Column("table_id", sql.Text, primary_key=True, index=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("person", sql.Integer),  # It is null on a shared device.
    sql.Column("tokens", sql.Text),  # They are encrypted with the player's key.
    sql.Column("summary", sql.Text),  # Only a match with this JSON is in the player's list.
    # A browser kept this result before the server did.
    sql.Column("reported_against", sql.Text),
    sql.Column("reported_won", sql.Boolean),
)
days = sql.Table(
    "days",
    metadata,
    sql.Column("day", sql.Text, primary_key=True),
    sql.Column("secret", sql.Text, nullable=False),
    sql.Column("ends_at", sql.Double, nullable=False),  # Its cards are secret until then.
)
daily_deals = sql.Table(
    "daily_deals",
    metadata,
    sql.Column("day", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, primary_key=True),
    sql.Column("player", sql.Text, primary_key=True, index=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("table_id", sql.Text, nullable=False, index=True),
    sql.Column("due_at", sql.Double, nullable=False),  # A later result does not count.
    sql.Column("cost", sql.Double),  # It is null until the deal is reviewed.
)
reviewed_deals = sql.Table(
    "reviewed_deals",
    metadata,
    sql.Column("player", sql.Text, primary_key=True),
    sql.Column("table_id", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("cost", sql.Double, nullable=False),
    sql.Column("themes", sql.Text, nullable=False),  # This JSON has each mistake's theme and cost.
    sql.Column("aided", sql.Boolean, nullable=False, server_default=sql.false()),
)
reviewed_matches = sql.Table(
    "reviewed_matches",
    metadata,
    sql.Column("player", sql.Text, primary_key=True),
    sql.Column("table_id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),  # All deals up to it have been looked at.
)
puzzles = sql.Table(
    "puzzles",
    metadata,
    sql.Column("player", sql.Text, primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("theme", sql.Text, nullable=False),
    sql.Column("record", sql.Text),  # It is null for a shipped puzzle.
    sql.Column("due_at", sql.Double),  # It is null once the puzzle is solved.
    sql.Column("streak", sql.Integer, nullable=False),  # So many tries in a row were right.
    sql.Column("tries", sql.Integer, nullable=False),
)
groups = sql.Table(
    "groups",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("state", sql.Text, nullable=False),  # It is a `Group`, as JSON.
)
# These are the players among each group's present members.
group_players = sql.Table(
    "group_players",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    sql.Column("player", sql.Text, primary_key=True, index=True),
    sql.Column("seen_at", sql.Double, nullable=False),
)
group_matches = sql.Table(
    "group_matches",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("season", sql.Integer, nullable=False),
    sql.Column("day", sql.Text, nullable=False),
    sql.Column("evening", sql.Integer, nullable=False),  # It is 0 outside an evening.
    sql.Column("round", sql.Integer, nullable=False),
    sql.Column("is_finished", sql.Boolean, nullable=False),
    sql.Column("is_struck", sql.Boolean, nullable=False),
    sql.Column("details", sql.Text, nullable=False),  # They are the rest of a `GroupMatch`.
    sql.Index("ix_group_matches_evening", "group_id", "evening", "round"),
    sql.Index("ix_group_matches_is_finished", "group_id", "is_finished"),
)
group_tables = sql.Table(
    "group_tables",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("deal", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("table_id", sql.Text, nullable=False, index=True),
    sql.Column("is_released", sql.Boolean, nullable=False),
)
group_scores = sql.Table(
    "group_scores",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("member", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("penalty", sql.Integer, nullable=False),
    sql.Column("score", sql.Double, nullable=False),
)


def of_last_entry(column: sql.Column[Any]) -> sql.ScalarSelect[Any]:
    """Select a column of each table's last entry, by one index lookup however long its log is."""
    own = sql.select(column).where(entries.c.table_id == tables.c.id)
    return own.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
