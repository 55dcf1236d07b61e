"""Store reviews."""

import sqlalchemy as sql
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Add the table of reviews."""
    op.create_table(
        "reviews",
        sql.Column("id", sql.Text, primary_key=True),
        sql.Column("at", sql.Double, nullable=False),
        sql.Column("review", sql.Text, nullable=False),
    )
