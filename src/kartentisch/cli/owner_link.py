"""The command `kartentisch owner-link`, for a server whose computer has no screen."""

from kartentisch.cli import tables
from kartentisch.cli.serve import (
    DEFAULT_PORT,
    DatabaseOption,
    DataOption,
    PublicUrlOption,
    owner_url,
)


def owner_link(
    data: DataOption = None, database: DatabaseOption = None, public_url: PublicUrlOption = None
) -> None:
    """Print a sign-in link for the server's owner. It works once, and for ten minutes."""
    from kartentisch.server.http import addresses

    address = (
        addresses.public_url(public_url) if public_url else f"http://127.0.0.1:{DEFAULT_PORT}/"
    )
    with tables.opened(data, database, write=True) as engine:
        print(owner_url(engine, address))
