"""Finished reviews, each stored under a digest of its deal and seat."""

import sqlalchemy as sql

from kartentisch.server.storage.database import Database
from kartentisch.server.storage.schema import reviews
from kartentisch.server.storage.transaction import Transaction


class ReviewStore:
    """Keeps reviews as JSON text."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str) -> str | None:
        """Return the review with this key, or None."""
        rows = await self._database.query(sql.select(reviews.c.review).where(reviews.c.id == key))
        return str(rows[0].review) if rows else None

    async def save(self, key: str, at: float, review: str) -> None:
        """Store a review, in place of any other with this key."""
        row = {"id": key, "at": at, "review": review}
        await self._database.write(
            lambda connection: Transaction(connection, at).save(reviews, row)
        )
