"""Running the application on uvicorn."""

import logging
import socket

import uvicorn
from fastapi import FastAPI

from kartentisch.games import GAMES, load_game
from kartentisch.match.match import Match

LARGEST_SOCKET_MESSAGE = 1024
SECONDS_TO_STOP = 5


def warm_up() -> None:
    """Compile or load the rules now, and not while players wait."""
    for name in GAMES:
        match = Match(name, load_game(name).seats[0])
        match.play(match.legal_moves()[0])


def make_server(app: FastAPI) -> uvicorn.Server:
    """There is no access log: a table's id in a path is an invitation."""
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level=logging.WARNING,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listening: socket.socket) -> None:
    """Serve until a signal comes."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    make_server(app).run([listening])
