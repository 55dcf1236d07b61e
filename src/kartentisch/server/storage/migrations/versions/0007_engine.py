"""Note which version of the judge has reviewed a deal or found a puzzle."""

import sqlalchemy as sql
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """Add the columns. The rows that are there name no judge, and so are made again."""
    for table in ("reviewed_deals", "puzzles"):
        op.add_column(table, sql.Column("engine", sql.Text))
