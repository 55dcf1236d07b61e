"""Note who has lost a match whose totals were typed in without its deals."""

import sqlalchemy as sql
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    """Add the column. No match has such totals yet."""
    has_lost = sql.Column("has_lost", sql.Boolean, nullable=False, server_default=sql.false())
    op.add_column("group_seats", has_lost)
