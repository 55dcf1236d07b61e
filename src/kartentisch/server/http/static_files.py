"""Serves the browser client's files."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from kartentisch.core.errors import BadInput

# Windows's registry can map these to types that a browser refuses to run or install.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def page_build(folder: Path) -> str:
    """Return the id of the client's build, by which an open page notices an upgrade."""
    if not (folder / "build.txt").exists():
        raise BadInput("no-client", "the browser table is not built: run python -m scripts.client")
    return (folder / "build.txt").read_text("ascii")


def file_routes(folder: Path) -> list[Route]:
    """Return the routes for the page's files. A mount would hide the API's own 404 and 405."""
    files = GZipMiddleware(
        StaticFiles(directory=folder, html=True), compresslevel=6, thread_minimum_size=4096
    )
    return [
        Route(path, files, methods=["GET"], include_in_schema=False) for path in ("/", "/{name}")
    ]
