"""One transaction, in which a feature's queries run as plain functions."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import sqlalchemy as sql
from sqlalchemy.dialects import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql


def insert_for(dialect: str, table: sql.Table) -> "sqlite.Insert | postgresql.Insert":
    """Return an INSERT that can say what to do on a conflict."""
    if dialect == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # It is slow to import.

    return postgresql.insert(table)


class Transaction:
    """A connection, the time at which the transaction began, and the topics that it has changed."""

    def __init__(self, connection: sql.Connection, now: float) -> None:
        self.connection, self.now = connection, now
        self.topics: dict[str, bool] = {}  # The value says whether other processes are told.

    def announce(self, *topics: str, here_only: bool = False) -> None:
        """Have these topics published once the transaction is committed."""
        self.topics |= dict.fromkeys(topics, not here_only)

    def rows(self, query: sql.Executable, **values: object) -> Sequence[Any]:
        """Return the rows of a SELECT."""
        return self.connection.execute(query, values).all()

    def first(self, query: sql.Executable, **values: object) -> Any:
        """Return the first row of a SELECT, or None."""
        return self.connection.execute(query, values).first()

    def column(self, query: sql.Executable) -> list[Any]:
        """Return the first value of each row of a SELECT."""
        return list(self.connection.scalars(query))

    def count(self, *conditions: sql.ColumnElement[bool]) -> int:
        """Count the rows that meet the conditions."""
        return int(self.connection.scalar(sql.select(sql.func.count()).where(*conditions)) or 0)

    def execute(self, statement: sql.Executable) -> int:
        """Run an UPDATE or a DELETE, and return how many rows it has changed."""
        return self.connection.execute(statement).rowcount

    def add(self, table: sql.Table, *rows: Mapping[str, object]) -> None:
        """Insert the rows whose keys are new, and leave the others out."""
        if rows:
            insert = insert_for(self.connection.dialect.name, table)
            self.connection.execute(insert.on_conflict_do_nothing(), rows)

    def save(self, table: sql.Table, row: Mapping[str, object]) -> None:
        """Insert a row, or update the one that has its primary key."""
        insert = insert_for(self.connection.dialect.name, table).values(row)
        # If the key were set too, SQLite would look through all rows that refer to it.
        rest = {name: value for name, value in row.items() if not table.c[name].primary_key}
        self.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=rest))
