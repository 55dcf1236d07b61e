"""`kartentisch tables`: a host's commands on the server's database."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kartentisch.cli.serve import DatabaseOption, DataOption
from kartentisch.core.errors import BadInput
from kartentisch.core.folders import data_folder
from kartentisch.core.text import counted, quoted

if TYPE_CHECKING:
    from sqlalchemy import Engine

app = typer.Typer(help="List, delete, copy or back up the server's tables.", rich_markup_mode=None)


@contextmanager
def _opened(data: Path | None, database: str | None, *, new: bool = False) -> Iterator["Engine"]:
    from kartentisch.server.database import FILE_NAME, explained, is_missing, open_database, parsed

    address = database or str((data or data_folder()) / FILE_NAME)
    url = parsed(address)
    if is_missing(url) and not new:
        raise BadInput("bad-database", f"there is no database {url.database}")
    engine = open_database(address)
    try:
        with explained(url):
            yield engine
    finally:
        engine.dispose()


@app.command("list")
def list_(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Each table's id, game, number of changes, and time of the last."""
    from kartentisch.server.upkeep import list_tables

    with _opened(data, database) as engine:
        for table_id, game, version, changed in list_tables(engine):
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(changed))
            print(f"{table_id}  {game:<14}{version:>6}  {when}")


@app.command()
def delete(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...", show_default=False)] = None,
    older_than: Annotated[
        int | None,
        typer.Option(metavar="DAYS", min=1, max=36500, help="All unchanged for so long."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Delete tables for good."""
    if bool(ids) == bool(older_than):
        raise BadInput("bad-value", "give tables' ids, or --older-than")
    from kartentisch.server import upkeep

    with _opened(data, database) as engine:
        known = {row[0] for row in upkeep.list_tables(engine)}
        for table_id in set(ids or ()) - known:
            raise BadInput(
                "no-such-table", f"there is no table {quoted(table_id)}; none is deleted"
            )
        if older_than:
            count = upkeep.delete_old_tables(engine, time.time() - older_than * upkeep.DAY)
        else:
            count = upkeep.delete_tables(engine, ids or ())
    print(f"Deleted {counted(count, 'table')}.")


@app.command()
def copy(
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="An empty database, or a new file.")
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy everything into another database. That is the backup too."""
    from kartentisch.server.upkeep import copy_database

    with _opened(data, database) as source, _opened(None, target, new=True) as destination:
        print(f"Copied {counted(copy_database(source, destination), 'table')}.")
