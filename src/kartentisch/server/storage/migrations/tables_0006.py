"""The tables that revision 0006 makes. Unlike `schema.py`, this never changes."""

from typing import Any

import sqlalchemy as sql

metadata = sql.MetaData()


def _parent(name: str, target: str, **options: Any) -> sql.Column[Any]:
    """Return a column that names the row to which this one belongs, and with which it goes."""
    return sql.Column(name, sql.Text, sql.ForeignKey(target, ondelete="CASCADE"), **options)


def _part_of(target: str, **columns: str) -> sql.ForeignKeyConstraint:
    """Return the foreign key to a row of the same group, whose columns are the values."""
    theirs = [f"{target}.{name}" for name in ("group_id", *columns.values())]
    return sql.ForeignKeyConstraint(["group_id", *columns], theirs, ondelete="CASCADE")


def _number(name: str) -> sql.Column[Any]:
    return sql.Column(name, sql.Integer, primary_key=True, autoincrement=False)


def _flag(name: str) -> sql.Column[Any]:
    return sql.Column(name, sql.Boolean, nullable=False, server_default=sql.false())


tables = sql.Table("tables", metadata, sql.Column("id", sql.Text, primary_key=True))
outbox = sql.Table(
    "outbox",
    metadata,
    _parent("table_id", "tables.id", primary_key=True),
    sql.Column("at", sql.Double, nullable=False),
    _flag("is_urgent"),
    sql.Column("served", sql.Integer, nullable=False),
)

players = sql.Table(
    "players",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("name_key", sql.Text, nullable=False, index=True),
    sql.Column("at", sql.Double, nullable=False),
    _flag("is_owner"),
)
devices = sql.Table(
    "devices",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    _parent("player", "players.id", nullable=False, index=True),
    sql.Column("key", sql.Text, nullable=False, unique=True),
    sql.Column("label", sql.Text, nullable=False),
    sql.Column("seen_at", sql.Double, nullable=False),
    _flag("is_shared_key"),
)
void_keys = sql.Table("void_keys", metadata, sql.Column("key", sql.Text, primary_key=True))
sign_in_links = sql.Table(
    "sign_in_links",
    metadata,
    sql.Column("code", sql.Text, primary_key=True),
    _parent("player", "players.id", index=True),
    sql.Column("expires_at", sql.Double),
)
notices = sql.Table(
    "notices",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    _parent("player", "players.id", nullable=False, index=True),
    sql.Column("kind", sql.Text, nullable=False),
    sql.Column("subject", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
)
claims = sql.Table(
    "claims",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    _parent("player", "players.id", nullable=False, index=True),
    _parent("group_id", "groups.id", index=True),
    sql.Column("member", sql.Integer),
    sql.Column("at", sql.Double, nullable=False),
)
seats = sql.Table(
    "seats",
    metadata,
    _parent("table_id", "tables.id", primary_key=True),
    _number("person"),
    _parent("player", "players.id", nullable=False, index=True),
    _parent("guest_of", "devices.id", index=True),
    _flag("is_gone"),
    _flag("is_hidden"),
)
results = sql.Table(
    "results",
    metadata,
    sql.Column("table_id", sql.Text, primary_key=True),
    _number("seat"),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("person", sql.Integer),
    sql.Column("player", sql.Text, sql.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sql.Column("against", sql.Text),
    sql.Column("won", sql.Boolean, nullable=False),
    sql.Column("standing", sql.Integer, nullable=False),
    sql.Column("last_penalty", sql.Integer, nullable=False),
    sql.Column("total_penalty", sql.Integer),
    sql.Column("member", sql.Integer),
    _flag("aided"),
)
imported_results = sql.Table(
    "imported_results",
    metadata,
    _parent("player", "players.id", primary_key=True),
    sql.Column("table_id", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("against", sql.Text, nullable=False),
    sql.Column("won", sql.Boolean, nullable=False),
    _flag("aided"),
)

daily_deals = sql.Table(
    "daily_deals",
    metadata,
    sql.Column("day", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, primary_key=True),
    _parent("player", "players.id", primary_key=True, index=True),
    _number("number"),
    sql.Column("table_id", sql.Text, nullable=False, index=True),
    sql.Column("begun_at", sql.Double, nullable=False),
    sql.Column("due_at", sql.Double, nullable=False),
    sql.Column("cost", sql.Double),
)
reviewed_deals = sql.Table(
    "reviewed_deals",
    metadata,
    _parent("player", "players.id", primary_key=True),
    sql.Column("table_id", sql.Text, primary_key=True),
    _number("number"),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("cost", sql.Double, nullable=False),
    sql.Column("themes", sql.Text, nullable=False),
    _flag("aided"),
    _flag("imported"),
)
puzzles = sql.Table(
    "puzzles",
    metadata,
    _parent("player", "players.id", primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("theme", sql.Text, nullable=False),
    sql.Column("record", sql.Text),
    sql.Column("due_at", sql.Double),
    sql.Column("streak", sql.Integer, nullable=False),
    sql.Column("tries", sql.Integer, nullable=False),
    _flag("imported"),
)
pads = sql.Table(
    "pads",
    metadata,
    sql.Column("id", sql.Text, nullable=False),
    _parent("player", "players.id"),
    sql.Column("group_id", sql.Text),
    sql.Column("number", sql.Integer),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("begun_at", sql.Double, nullable=False),
    sql.Column("sheet", sql.Text),
    _flag("imported"),
    _part_of("group_matches", number="number"),
    sql.UniqueConstraint("player", "id"),
    sql.UniqueConstraint("group_id", "number"),
)

groups = sql.Table(
    "groups",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),
    sql.Column("invitation", sql.Text, nullable=False),
    _flag("is_guarded"),
    sql.Column("season", sql.Integer, nullable=False),
    sql.Column("earlier_matches", sql.Integer, nullable=False),
    sql.Column("last_match", sql.Integer, nullable=False),
)
members = sql.Table(
    "members",
    metadata,
    _parent("group_id", "groups.id", primary_key=True),
    _number("id"),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("player", sql.Text, sql.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sql.Column("status", sql.Text, nullable=False),
    _flag("is_organiser"),
    _flag("is_playing"),
    sql.Column("same_as", sql.Integer),
    sql.Column("key", sql.Text),
)
evenings = sql.Table(
    "evenings",
    metadata,
    _parent("group_id", "groups.id", primary_key=True),
    _number("number"),
    sql.Column("day", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),
    sql.Column("rounds", sql.Integer, nullable=False),
    sql.Column("deals", sql.Integer, nullable=False),
    sql.Column("real_tables", sql.Integer, nullable=False),
    _flag("is_duplicate"),
    _flag("is_over"),
)
rounds = sql.Table(
    "rounds",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    _number("evening"),
    _number("number"),
    sql.Column("secret", sql.Text, nullable=False),
    _part_of("evenings", evening="number"),
)
group_matches = sql.Table(
    "group_matches",
    metadata,
    _parent("group_id", "groups.id", primary_key=True),
    _number("number"),
    sql.Column("season", sql.Integer, nullable=False),
    sql.Column("day", sql.Text, nullable=False),
    sql.Column("evening", sql.Integer),
    sql.Column("round", sql.Integer),
    sql.Column("table_number", sql.Integer, nullable=False),
    sql.Column("kind", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),
    sql.Column("deals", sql.Integer, nullable=False),
    sql.Column("played", sql.Integer, nullable=False),
    _flag("is_finished"),
    _flag("is_struck"),
    _flag("is_abandoned"),
    _part_of("rounds", evening="evening", round="number"),
    sql.Index("ix_group_matches_of_evening", "group_id", "evening", "number"),
    sql.Index("ix_group_matches_open", "group_id", "is_finished", "is_struck", "number"),
)
group_seats = sql.Table(
    "group_seats",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    _number("number"),
    _number("seat"),
    sql.Column("member", sql.Integer, nullable=False),
    sql.Column("penalty", sql.Integer, nullable=False),
    _part_of("group_matches", number="number"),
    _part_of("members", member="id"),
)
group_tables = sql.Table(
    "group_tables",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    _number("number"),
    _number("deal"),
    sql.Column("table_id", sql.Text, nullable=False, index=True),
    _flag("is_released"),
    _flag("is_lost"),
    _part_of("group_matches", number="number"),
)
group_scores = sql.Table(
    "group_scores",
    metadata,
    sql.Column("group_id", sql.Text, primary_key=True),
    _number("number"),
    _number("member"),
    sql.Column("penalty", sql.Integer, nullable=False),
    sql.Column("score", sql.Double, nullable=False),
    _part_of("group_matches", number="number"),
    _part_of("members", member="id"),
)
