"""Check the oldest library versions that pyproject.toml allows: python3 -m scripts.oldest

It installs requirements/oldest.txt apart. There, every bot level must move in both games, and the
server must serve a move.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from scripts import environment


def check_bots() -> None:
    """Let every level make a move in every game."""
    import kartentisch as kt
    from kartentisch.core.levels import LEVELS
    from kartentisch.games import GAMES

    for game in GAMES:
        for level in LEVELS:
            match = kt.Match(game, 4, seed=0)
            move = kt.bot(level, seed=0, effort=1).choose(match.view(match.turn))
            match.play(move)
            print(f"{game}: {level} plays {move}", flush=True)


def check_server() -> None:
    """Start the real server, make a move over HTTP, and read it from a socket."""
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "kartentisch", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.search(r"http://[\d.:]+", server.stdout.readline())
                assert address, "the server did not start"
                _play_a_move(address[0])
            finally:
                server.terminate()


def _play_a_move(address: str) -> None:
    from websockets.sync.client import connect

    import kartentisch as kt

    headers = {"content-type": "application/json"}

    def post(path: str, **body: object) -> dict[str, object]:
        request = Request(f"{address}/api/tables{path}", json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return dict(json.load(response))

    match = kt.Match("kalter-schlag", seed=0)
    ticket = post("", game=match.game, seats=4, name="Ada", record=match.record(), seat=match.turn)
    headers["authorization"] = f"Bearer {ticket['token']}"
    started = post(f"/{ticket['id']}/start", bots="casual")
    move = str(match.legal_moves()[0])
    post(f"/{ticket['id']}/moves", move=move, version=started["version"])
    socket_address = f"{address.replace('http', 'ws')}/api/tables/{ticket['id']}/live"
    with connect(socket_address, proxy=None) as socket:
        socket.send("{}")
        assert move in [event.get("card") for event in json.loads(socket.recv(120))["events"]]
    print(f"the server serves {move}")


def main() -> None:
    """Run both checks, after changing to the environment with the oldest versions."""
    python = environment.prepare("oldest")
    if Path(sys.prefix) != Path(python).parents[1]:
        # Without LLVM's optimiser the code compiles sooner; old versions fail before that stage.
        os.environ.update(NUMBA_OPT="0", KARTENTISCH_CACHE=str(Path(python).parents[1] / "kernels"))
        environment.hand_over([python, "-m", "scripts.oldest"])
    check_bots()
    check_server()


if __name__ == "__main__":
    main()
