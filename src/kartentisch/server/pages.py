"""The client's files, and what it needs to know about this server."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from kartentisch.core.errors import BadInput
from kartentisch.core.levels import DEFAULT_LEVEL
from kartentisch.games import GAMES, load_game
from kartentisch.match.players import (
    LONGEST_NAME,
)
from kartentisch.server import wire
from kartentisch.server.answers import PROBLEMS, TheHub, answer
from kartentisch.server.database import tables
from kartentisch.server.refusals import NotFound
from kartentisch.server.seating import PATIENCE

STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter(responses=PROBLEMS)


class File(NamedTuple):
    """Ready to send."""

    content: bytes
    zipped: bytes
    media_type: str
    tag: str


@cache
def client_files() -> dict[str, File]:
    """Read once, so that an upgrade on disk cannot mix two versions."""
    if not (STATIC / "index.html").exists():
        raise BadInput("no-client", "the browser table is not built: run python -m scripts.client")
    files = {}
    for path in STATIC.iterdir():
        if media_type := _TYPES.get(path.suffix):
            content = path.read_bytes()
            tag = hashlib.sha256(content).hexdigest()[:16]
            files[path.name] = File(content, gzip.compress(content), media_type, tag)
    return files


@router.get("/api/info", response_model=wire.Info)
async def info(hub: TheHub) -> Response:
    """What this server offers."""
    games = {}
    for game in map(load_game, GAMES):
        rules = {
            name: {"default": rule.default, "least": rule.allowed[0], "most": rule.allowed[-1]}
            for name, rule in game.house_rules.items()
        }
        games[game.name] = {"seats": list(game.seats), "rules": rules}
    return answer(
        {
            "build": client_files()["build.txt"].content.decode(),
            "games": games,
            "bots": hub.settings.bots,
            "default_bot": DEFAULT_LEVEL,
            "public_url": hub.settings.public_url,
            "lan_url": hub.settings.lan_url,
            "imprint_url": hub.settings.imprint_url,
            "privacy_url": hub.settings.privacy_url,
            "longest_name": LONGEST_NAME,
            "patience": PATIENCE,
        }
    )


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", response_model=dict[str, str])
async def health(hub: TheHub) -> Response:
    """200 if the database answers."""
    await hub.log.query(tables.select().limit(1))
    return answer({"status": "ok"})


@router.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
@router.api_route("/{name}", methods=["GET", "HEAD"], include_in_schema=False)
async def page(request: Request) -> Response:
    """A browser asks each time whether a file has changed, so that an upgrade shows at once."""
    file = client_files().get(request.path_params.get("name", "index.html"))
    if file is None:
        raise NotFound("no-such-route", "not found")
    headers = {"cache-control": "no-cache", "etag": f'W/"{file.tag}"', "vary": "accept-encoding"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(None, 304, headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"content-encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)
