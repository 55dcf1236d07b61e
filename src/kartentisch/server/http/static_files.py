"""Serves the browser client's files."""

import html
import mimetypes
import zlib
from collections.abc import Callable
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from kartentisch.core.errors import BadInput

# Windows's registry can map these to types that a browser refuses to run or install.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("font/woff2", ".woff2")
mimetypes.add_type("application/manifest+json", ".webmanifest")


def page_build(folder: Path) -> str:
    """Return the id of the client's build, by which an open page notices an upgrade."""
    if not (folder / "build.txt").exists():
        raise BadInput("no-client", "the browser table is not built: run python -m scripts.client")
    return (folder / "build.txt").read_text("ascii")


def file_routes(folder: Path, public_url: str | None) -> list[Route]:
    """Return the routes for the page's files. A mount would hide the API's own 404 and 405."""

    def page(request: Request) -> Response:
        """Serve the page with its own address, as a messenger's preview needs an absolute one."""
        address = html.escape(public_url or str(request.base_url))
        text = (folder / "index.html").read_text("utf-8").replace("{address}", address)
        headers = {"etag": f'"{zlib.crc32(text.encode()):x}"'}
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        return HTMLResponse(text, headers=headers)

    files = GZipMiddleware(StaticFiles(directory=folder), compresslevel=6, thread_minimum_size=4096)
    endpoints: dict[str, Callable[..., object]] = {"/": page, "/index.html": page, "/{name}": files}
    return [
        Route(path, endpoint, methods=["GET"], include_in_schema=False)
        for path, endpoint in endpoints.items()
    ]
