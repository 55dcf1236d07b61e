"""Alembic's migrations, which run in the caller's transaction.

Alembic is imported only when there is something to do, since it is slow to import.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sql

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.server.storage.schema import entries, tables

if TYPE_CHECKING:
    from alembic.config import Config

_VERSION = sql.table("alembic_version", sql.column("version_num"))


def _revisions() -> set[str]:
    """Each migration's file name begins with its revision."""
    return {path.name[:4] for path in Path(__file__).with_name("versions").glob("[0-9]*.py")}


def is_up_to_date(connection: sql.Connection) -> bool:
    """Return whether the database has the latest revision. Refuse one that is not ours."""
    return current_revision(connection) == max(_revisions())


def current_revision(connection: sql.Connection) -> str | None:
    """Return the database's revision, or None if it is empty. Refuse one that is not ours."""
    names = sql.inspect(connection).get_table_names()
    revision: str | None = connection.scalar(_VERSION.select()) if _VERSION.name in names else None
    # Other programs use Alembic too, and may have the same ids for their revisions.
    if names and (revision is None or not {tables.name, entries.name} <= set(names)):
        message = f"the database is another program's: it holds {quoted(names[-1])}"
        raise BadInput("bad-database", message)
    if revision not in {None, *_revisions()}:
        message = "the database is from a newer version of Kartentisch; update this one"
        raise BadInput("newer-database", message)
    return revision


def upgrade(connection: sql.Connection, revision: str = "head") -> None:
    """Bring the database up to that revision."""
    from alembic import command

    current_revision(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


@cache
def table_names(revision: str | None) -> frozenset[str]:
    """Return the names of that revision's tables. Any other table is another program's."""
    engine = sql.create_engine("sqlite://")
    with engine.begin() as connection:
        upgrade(connection, revision or "base")
        names = frozenset(sql.inspect(connection).get_table_names())
    engine.dispose()
    return names


def _config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "kartentisch.server.storage:migrations")
    return config
