"""The address of a database, as the operator types it and as messages show it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import sqlalchemy as sql

from kartentisch.core.errors import BadInput, missing_extra

FILE_NAME = "tables.sqlite"


def sqlite_in(folder: Path) -> str:
    """Return the address of the database in a data folder, and make the folder if need be."""
    if folder.is_file():
        raise BadInput("bad-database", f"{folder} is a file; --data takes a folder")
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return str(folder / FILE_NAME)  # In a URL, a ? in the folder's name would end the path.


def parse_url(address: str) -> sql.URL:
    """Read a URL or an SQLite file's path. Errors omit it, since it may hold a password."""
    try:
        url = (
            sql.make_url(address)
            if "://" in address
            else sql.URL.create("sqlite", database=address)
        )
    except (sql.exc.ArgumentError, ValueError):
        url = sql.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if not find_spec("psycopg"):
            raise missing_extra("PostgreSQL", "postgresql")
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or not url.database or url.database == ":memory:":
        raise BadInput(
            "bad-database", "a database is postgresql://…, sqlite:///FILE or a file's path"
        )
    if url.database.endswith(("/", os.sep)) or Path(url.database).is_dir():
        raise BadInput("bad-database", f"{url.database} is a folder; name a file in it")
    return url


def file_of(url: sql.URL) -> Path | None:
    """Return an SQLite database's file, or None for PostgreSQL."""
    return Path(url.database or "") if url.drivername == "sqlite" else None


def is_missing(url: sql.URL) -> bool:
    """Whether the database is a file that does not exist yet."""
    file = file_of(url)
    return file is not None and not file.is_file()


def describe(url: sql.URL) -> str:
    """Say where a database is, without its password."""
    host = "" if file_of(url) else f" on {url.host or 'this computer'}"
    return f"{url.database}{host}"


@contextmanager
def failure_as_bad_input(url: sql.URL) -> Iterator[None]:
    """Turn a failure of that database into a `BadInput` that names it."""
    try:
        yield
    except sql.exc.SQLAlchemyError as error:
        message = f"cannot use the database {describe(url)}: {cause_of(error)}"
        raise BadInput("bad-database", message) from None


def cause_of(error: Exception) -> str:
    """Return the first line of the driver's message, which holds no stored values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
