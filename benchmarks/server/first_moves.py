"""How long bots keep a table waiting on a new install: python -m benchmarks.server.first_moves

The server starts with an empty cache. One person plays a few moves against the default bots, and
then against `expert`, whose search the server is compiling meanwhile.
"""

import os
import tempfile
import time

from benchmarks.server.load import ENDLESS
from kartentisch.core.levels import DEFAULT_LEVEL
from tests.support.positions import GAMES
from tests.support.program import serving
from tests.support.server import Api, ok

MOVES = 24


def waits(api, game, level):
    """Return the seconds that each of the bots' first moves took."""
    (seat,) = api.table(game, rules=ENDLESS[game], start=None)
    listening, taken = seat.listen(), []
    ok(seat.post("start", bots=level))
    state = listening.until(lambda state: state["started"])
    while len(taken) < MOVES:
        if moves := state["legal_moves"]:
            ok(seat.post("moves", move=moves[0], version=state["version"]))
        asked = time.monotonic()
        state = listening.until()
        taken += [] if moves else [time.monotonic() - asked]
    return taken


def main():
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            started, variables = time.monotonic(), os.environ | {"KARTENTISCH_CACHE": folder}
            with serving("--data", folder, env=variables) as (_, url), (api := Api(url)).closing:
                print(f"{game}: serving after {time.monotonic() - started:.0f} s")
                for level in (DEFAULT_LEVEL, "expert"):
                    print(f"  {level}: the longest wait is {max(waits(api, game, level)):.2f} s")


if __name__ == "__main__":
    main()
