"""The command `kartentisch tables`, with which the operator looks after the server's database."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.cli import common
from kartentisch.cli.serve import DatabaseOption, DataOption
from kartentisch.core.errors import BadInput
from kartentisch.core.folders import data_folder
from kartentisch.core.text import counted, listed, printable, quoted

if TYPE_CHECKING:
    from sqlalchemy import Engine

app = typer.Typer(help="List, delete, copy or back up the server's tables.", rich_markup_mode=None)


@contextmanager
def opened(data: Path | None, database: str | None, *, write: bool = False) -> Iterator["Engine"]:
    from kartentisch.server.storage import migrations, urls
    from kartentisch.server.storage.engine import open_database, open_read_only

    if database and data and data != data_folder():  # Otherwise `data` may be only the variable.
        raise BadInput("bad-value", "give --data or --database (KARTENTISCH_DATABASE), not both")
    address = database or str((data or data_folder()) / urls.FILE_NAME)
    url = urls.parse_url(address)
    if urls.is_missing(url):
        raise BadInput("bad-database", f"there is no database {urls.describe(url)}")
    engine = open_database(address) if write else open_read_only(address)
    try:
        with urls.failure_as_bad_input(url):
            with engine.connect() as connection:
                if migrations.current_revision(connection) is None:
                    message = f"the database {urls.describe(url)} is empty; no server has used it"
                    raise BadInput("bad-database", message)
            yield engine
    finally:
        engine.dispose()


@app.command("list")
def list_(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Show each table's id, its game, its number of changes, and the time of the last."""
    from kartentisch.server.storage.admin import list_tables

    with opened(data, database) as engine:
        for table in list_tables(engine):
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(table.changed_at))
            print(f"{table.id}  {table.game:<14}{table.version:>6}  {when}")


@app.command()
def delete(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...", show_default=False)] = None,
    older_than: Annotated[
        int | None,
        typer.Option(metavar="DAYS", min=1, max=36500, help="Delete all unchanged for so long."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete tables for good."""
    if bool(ids) == bool(older_than):
        raise BadInput("bad-value", "give tables' ids, or --older-than")
    from kartentisch.server.storage import admin

    # Opening for writing migrates the database, which a refused command must not do.
    with opened(data, database) as engine:
        known = {table.id for table in admin.list_tables(engine)}
    for table_id in set(ids or ()) - known:
        raise BadInput("no-such-table", f"there is no table {quoted(table_id)}; none is deleted")
    with opened(data, database, write=True) as engine:
        if older_than:
            count = admin.delete_old_tables(engine, time.time() - older_than * admin.DAY)
        else:
            count = admin.delete_tables(engine, ids or ())
    print(f"Deleted {counted(count, 'table')}.")


@app.command()
def copy(
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="An empty database, or a new file.")
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy everything into another database. This is how to back up and to restore."""
    from kartentisch.server.storage.admin import count_contents
    from kartentisch.server.storage.backup import copy_database

    with opened(data, database) as source:
        copy_database(source, target)
    with opened(None, target) as copied:
        _check_tables(copied)
        contents = [counted(count, noun) for noun, count in count_contents(copied).items() if count]
    if not contents:
        _warn("the database holds no tables, players or groups; is it the right one?")
    print(f"Copied {listed(contents) or 'an empty database'}.")


def _check_tables(engine: "Engine") -> None:
    """Replay every table, and warn of each that is damaged."""
    from kartentisch.server.errors import DamagedTable
    from kartentisch.server.storage.admin import list_tables
    from kartentisch.server.storage.database import Database
    from kartentisch.server.storage.logs import LogStore
    from kartentisch.server.tables.transitions import replay_log

    logs, tables = LogStore(Database(engine)), list_tables(engine)
    with common.compile_notice():
        for table in tables:
            try:
                if not replay_log(table.id, logs.read_blocking(table.id)).version:
                    raise DamagedTable(1)
            except DamagedTable as error:
                version = error.values["version"]
                _warn(f"table {table.id} is damaged at version {version}, and was copied as it is")


def _warn(message: str) -> None:
    print(f"kartentisch: warning: {printable(message)}", file=sys.stderr)
