"""Running the application on uvicorn."""

import logging
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from kartentisch.games import GAMES, load_game
from kartentisch.match.match import Match
from kartentisch.server.http.connections import HttpConnection, SocketConnection
from kartentisch.server.live.garbage import collect_only_young_objects

MAX_SOCKET_MESSAGE_BYTES = 1024
SECONDS_TO_STOP = 5
_CLIENTS_FAULTS = ("Invalid HTTP request", "Unsupported upgrade", "Invalid UTF-8")


def warm_up() -> None:
    """Compile or load the rules now, so that no player waits for them."""
    for name in GAMES:
        match = Match(name, load_game(name).seats[0])
        match.play(match.legal_moves()[0])


def make_server(app: FastAPI, proxies: Sequence[str]) -> uvicorn.Server:
    """Configure uvicorn. It keeps no access log, since a table's id in a path is an invitation."""
    config = uvicorn.Config(
        app,
        # Windows's default loop stops listening for good after one connection that was reset.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_config=None,
        log_level=logging.WARNING,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        http=HttpConnection,
        ws=SocketConnection,
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listening: socket.socket, proxies: Sequence[str] = ()) -> None:
    """Serve until a signal comes."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    allow_many_sockets()
    collect_only_young_objects()
    # A short switch interval keeps busy worker threads from delaying the event loop.
    sys.setswitchinterval(0.0005)
    make_server(app, proxies).run([listening])


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Leave out what a client did wrong, so that no client can fill the log."""
    return not str(record.msg).startswith(_CLIENTS_FAULTS)


def allow_many_sockets() -> None:
    """Raise the limit on open files. The usual 1,024 would allow only 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536, hard):  # macOS refuses all but the first.
            with suppress(ValueError, OSError):
                if wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (soft := wanted, hard))
