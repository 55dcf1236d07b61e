"""How long bots keep a table waiting on a new install: python -m benchmarks.server.first_moves

The server starts with an empty cache. One person plays against three `expert` bots, with a move a
second, until the search is ready. Set PYTHONPATH to another checkout's `src` for a baseline.
"""

import os
import random
import tempfile
import time

from benchmarks.measure import interval
from benchmarks.server.load import ENDLESS
from tests.support.positions import GAMES
from tests.support.program import serving
from tests.support.server import Api, Seat, ok

SECONDS_A_PERSON_THINKS = 1
MOVES_ONCE_READY = 12


def waits(api, game):
    """Return the seconds that each bot's move took, and when `expert` itself began to move."""
    (seat,) = api.table(game, rules=ENDLESS[game], start=None)
    listening, rng, taken, ready_at = seat.listen(), random.Random(0), [], None
    began = time.monotonic()
    ok(seat.post("start", bots="expert"))
    state, moves_left = listening.until(lambda state: state["started"]), MOVES_ONCE_READY
    while moves_left:
        if state["is_over"]:
            seat = Seat(api, ok(seat.post("rematch"))["rematch"], token=seat.token)
            listening = seat.listen()
            state = listening.until()
            continue
        if state["legal_moves"]:
            time.sleep(SECONDS_A_PERSON_THINKS)
            move = rng.choice([move for move in state["legal_moves"] if "!" not in move])
            ok(seat.post("moves", move=move, version=state["version"]))
            state = listening.until()
            continue
        asked = time.monotonic()
        state = listening.until()
        taken.append(time.monotonic() - asked)
        presence = [each for each in listening.heard if each["type"] == "presence"][-1]
        if not presence["preparing"]:
            ready_at, moves_left = ready_at or time.monotonic() - began, moves_left - 1
    return taken, ready_at


def main():
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            started, variables = time.monotonic(), os.environ | {"KARTENTISCH_CACHE": folder}
            with serving("--data", folder, env=variables) as (_, url), (api := Api(url)).closing:
                listening_after = time.monotonic() - started
                taken, ready_at = waits(api, game)
        print(
            f"{game}: serving after {listening_after:.0f} s, expert after {ready_at:.0f} s more; "
            f"{len(taken)} bots' moves took {interval(taken)} s, at most {max(taken):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
