"""Alembic's migrations, which run in the caller's transaction."""

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted

_LOCK_ID = 0x4B617274


def lock(connection: sql.Connection) -> None:
    """Make the transaction cover changes of the schema too, and keep other processes out."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # The driver begins none for CREATE TABLE.
    else:
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_LOCK_ID)))


def current_revision(connection: sql.Connection) -> str | None:
    """Return the database's revision, or None if it is empty. Refuse one that is not ours."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and (others := sql.inspect(connection).get_table_names()):
        message = f"the database is another program's: it holds {quoted(others[0])}"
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


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "kartentisch.server.storage:migrations")
    return config
