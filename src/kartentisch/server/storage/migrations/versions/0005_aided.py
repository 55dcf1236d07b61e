"""Tell aided matches and deals from the others."""

import json

import sqlalchemy as sql
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Add the columns, and set them where a log shows an undo. No log shows earlier hints."""
    for table in ("results", "reviewed_deals"):
        aided = sql.Column("aided", sql.Boolean, nullable=False, server_default=sql.false())
        op.add_column(table, aided)
    connection = op.get_bind()
    undos = sql.text("SELECT DISTINCT table_id, entry FROM entries WHERE entry LIKE :start")
    for table_id, entry in connection.execute(undos, {"start": '{"kind":"undo",%'}).all():
        try:
            values = {"yes": True, "id": table_id, "deal": int(json.loads(entry)["deal"])}
        except (ValueError, LookupError, TypeError):
            continue  # A damaged entry must not keep the server from starting.
        for statement in (
            "UPDATE results SET aided = :yes WHERE table_id = :id",
            "UPDATE reviewed_deals SET aided = :yes WHERE table_id = :id AND number = :deal",
        ):
            connection.execute(sql.text(statement), values)
