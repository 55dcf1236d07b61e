"""Running the application on uvicorn."""

import gc
import logging
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from kartentisch.games import GAMES, load_game
from kartentisch.match.match import Match
from kartentisch.server.connections import HttpConnection, SocketConnection

LARGEST_SOCKET_MESSAGE = 1024
SECONDS_TO_STOP = 5
_CLIENTS_FAULTS = ("Invalid HTTP request", "Unsupported upgrade", "Invalid UTF-8")


def warm_up() -> None:
    """Compile or load the rules now, and not while players wait."""
    for name in GAMES:
        match = Match(name, load_game(name).seats[0])
        match.play(match.legal_moves()[0])


def make_server(app: FastAPI, proxies: Sequence[str]) -> uvicorn.Server:
    """There is no access log: a table's id in a path is an invitation."""
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level=logging.WARNING,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        http=HttpConnection,
        ws=SocketConnection,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listening: socket.socket, proxies: Sequence[str] = ()) -> None:
    """Serve until a signal comes."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    allow_many_sockets()
    # Collecting older objects stops every table for a third of a second, so the caretaker
    # chooses the moment.
    gc.set_threshold(20_000, 10**9, 10**9)
    sys.setswitchinterval(0.001)  # a commit needs the GIL several times, and waits each time
    make_server(app, proxies).run([listening])


def _is_our_fault(record: logging.LogRecord) -> bool:
    """No client may fill the log."""
    return not str(record.msg).startswith(_CLIENTS_FAULTS)


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, 65_536, hard):  # macOS refuses more than the first
            with suppress(ValueError, OSError):
                if wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (soft := wanted, hard))
