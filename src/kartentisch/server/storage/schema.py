"""The database's tables. A change here needs a migration."""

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
# The reviews that the end of a deal has made due.
outbox = sql.Table(
    "outbox",
    metadata,
    _parent("table_id", "tables.id", primary_key=True),
    sql.Column("at", sql.Double, nullable=False),
    _flag("is_urgent"),
    sql.Column("served", sql.Integer, nullable=False),  # So many of its deals have had their turn.
)

players = sql.Table(
    "players",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("name_key", sql.Text, nullable=False, index=True),  # Namesakes have the same one.
    sql.Column("at", sql.Double, nullable=False),
    _flag("is_owner"),
)
devices = sql.Table(
    "devices",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    _parent("player", "players.id", nullable=False, index=True),
    sql.Column("key", sql.Text, nullable=False, unique=True),  # It is a digest.
    sql.Column("label", sql.Text, nullable=False),
    sql.Column("seen_at", sql.Double, nullable=False),
    # Browsers of release 0.1 share such a key. It can only be traded for one of their own.
    _flag("is_shared_key"),
)
# These shared keys were signed out or deleted, so their browsers must not bring their data back.
void_keys = sql.Table("void_keys", metadata, sql.Column("key", sql.Text, primary_key=True))
sign_in_links = sql.Table(
    "sign_in_links",
    metadata,
    sql.Column("code", sql.Text, primary_key=True),  # It is a digest.
    _parent("player", "players.id", index=True),  # It is null in a link for the owner.
    sql.Column("expires_at", sql.Double),  # It is null in a link to keep.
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
# A newcomer has given a known name: a player's, or with a group that of its `member`.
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
    _parent("guest_of", "devices.id", index=True),  # A guest's seat opens on this device alone.
    _flag("is_gone"),
    _flag("is_hidden"),  # The player has taken the match off their list.
)
# Each seat of a finished match. A row outlasts its table for as long as a player or a
# group has the match.
results = sql.Table(
    "results",
    metadata,
    sql.Column("table_id", sql.Text, primary_key=True),
    _number("seat"),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("at", sql.Double, nullable=False),
    sql.Column("person", sql.Integer),
    sql.Column("player", sql.Text, sql.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sql.Column("against", sql.Text),  # It is null if the match does not count for statistics.
    sql.Column("won", sql.Boolean, nullable=False),
    sql.Column("standing", sql.Integer, nullable=False),
    sql.Column("last_penalty", sql.Integer, nullable=False),
    sql.Column("total_penalty", sql.Integer),
    sql.Column("member", sql.Integer),  # At a group's table, the result is this member's.
    _flag("aided"),
    sql.Column("name", sql.Text),  # The person had it at the table. It goes with either of them.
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

days = sql.Table(
    "days",
    metadata,
    sql.Column("day", sql.Text, primary_key=True),
    sql.Column("secret", sql.Text, nullable=False),
    sql.Column("ends_at", sql.Double, nullable=False, index=True),  # Its cards are secret so long.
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
    sql.Column("due_at", sql.Double, nullable=False),  # A later result does not count.
    sql.Column("cost", sql.Double),  # It is null until the deal is reviewed.
)
# What each level has made of a daily deal, in the players' seat.
daily_levels = sql.Table(
    "daily_levels",
    metadata,
    sql.Column("day", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, primary_key=True),
    _number("number"),
    sql.Column("level", sql.Text, primary_key=True),
    sql.Column("penalty", sql.Integer, nullable=False),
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
    sql.Column("themes", sql.Text, nullable=False),  # This JSON has each mistake's theme and cost.
    _flag("aided"),
    _flag("imported"),
    sql.Column("engine", sql.Text),  # This names the judge's version, if that is known.
)
puzzles = sql.Table(
    "puzzles",
    metadata,
    _parent("player", "players.id", primary_key=True),
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("game", sql.Text, nullable=False),
    sql.Column("theme", sql.Text, nullable=False),  # It is a principle's id, where one decides.
    sql.Column("record", sql.Text),  # It is null for a shipped puzzle.
    sql.Column("due_at", sql.Double),  # It is null once the puzzle is solved.
    sql.Column("streak", sql.Integer, nullable=False),  # So many tries in a row were right.
    sql.Column("tries", sql.Integer, nullable=False),
    _flag("imported"),
    sql.Column("engine", sql.Text),  # The judge of this version finds a mistake in the position.
)
# A pad is either a player's, or that of a group's match.
pads = sql.Table(
    "pads",
    metadata,
    sql.Column("id", sql.Text, nullable=False),
    _parent("player", "players.id"),
    sql.Column("group_id", sql.Text),
    sql.Column("number", sql.Integer),
    sql.Column("version", sql.Integer, nullable=False),
    sql.Column("begun_at", sql.Double, nullable=False),
    sql.Column("sheet", sql.Text),  # This JSON is a `Sheet`. It is null once the pad is deleted.
    _flag("imported"),
    _part_of("group_matches", number="number"),
    sql.UniqueConstraint("player", "id"),
    sql.UniqueConstraint("group_id", "number"),
)

groups = sql.Table(
    "groups",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.Integer, nullable=False),  # It rises with all that its page shows.
    sql.Column("name", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),  # This JSON has the game and how it is played.
    sql.Column("invitation", sql.Text, nullable=False),
    _flag("is_guarded"),  # Somebody has been removed, so a newcomer needs an organiser's tap.
    sql.Column("season", sql.Integer, nullable=False),
    sql.Column("earlier_matches", sql.Integer, nullable=False),  # They are of earlier seasons.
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
    _flag("is_playing"),  # They are drawn in the running evening's next round.
    sql.Column("same_as", sql.Integer),  # This row has turned out to be that member.
    sql.Column("key", sql.Text),  # It is a digest of the idempotency key that entered them.
)
evenings = sql.Table(
    "evenings",
    metadata,
    _parent("group_id", "groups.id", primary_key=True),
    _number("number"),
    sql.Column("day", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),
    sql.Column("rounds", sql.Integer, nullable=False),  # So many are planned.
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
    sql.Column("secret", sql.Text, nullable=False),  # A duplicate round's cards follow from it.
    _part_of("evenings", evening="number"),
)
group_matches = sql.Table(
    "group_matches",
    metadata,
    _parent("group_id", "groups.id", primary_key=True),
    _number("number"),
    sql.Column("season", sql.Integer, nullable=False),
    sql.Column("day", sql.Text, nullable=False),
    sql.Column("evening", sql.Integer),  # It is null outside an evening, and so is the round.
    sql.Column("round", sql.Integer),
    sql.Column("table_number", sql.Integer, nullable=False),
    sql.Column("kind", sql.Text, nullable=False),
    sql.Column("terms", sql.Text, nullable=False),
    sql.Column("deals", sql.Integer, nullable=False),
    sql.Column("played", sql.Integer, nullable=False),  # So many deals are on its pad.
    _flag("is_finished"),
    _flag("is_struck"),
    _flag("is_abandoned"),
    _part_of("rounds", evening="evening", round="number"),
    # Each ends with the number, so that no planner prefers the primary key and reads all matches.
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
    sql.Column("penalty", sql.Integer, nullable=False),  # This is the sum on the match's pad.
    _flag("has_lost"),  # It is set only if the match's totals were typed in, without its deals.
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
    _flag("is_lost"),  # Its log is damaged, and its round has gone on without it.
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


def of_last_entry(column: sql.Column[Any]) -> sql.ScalarSelect[Any]:
    """Select a column of each table's last entry, by one index lookup however long its log is."""
    own = sql.select(column).where(entries.c.table_id == tables.c.id)
    return own.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
