"""Alembic's migrations, which run in the caller's transaction."""

from functools import cache

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.server.storage.schema import entries, tables


def current_revision(connection: sql.Connection) -> str | None:
    """Return the database's revision, or None if it is empty. Refuse one that is not ours."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    revision = MigrationContext.configure(connection).get_current_revision()
    names = sql.inspect(connection).get_table_names()
    # Other programs use Alembic too, and may have the same ids for their revisions.
    if names and (revision is None or not {tables.name, entries.name} <= set(names)):
        message = f"the database is another program's: it holds {quoted(names[-1])}"
        raise BadInput("bad-database", message)
    if revision not in {None, *known}:
        message = "the database is from a newer version of Kartentisch; update this one"
        raise BadInput("newer-database", message)
    return revision


def upgrade(connection: sql.Connection, revision: str = "head") -> None:
    """Bring the database up to that revision."""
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


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "kartentisch.server.storage:migrations")
    return config
