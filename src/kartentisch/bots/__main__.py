"""Fill the cache of compiled code for a level and a game: python -m kartentisch.bots LEVEL GAME

The server runs this in the background. On POSIX it exits when its stdin closes, which happens when
the server exits.
"""

import os
import sys
import threading

from kartentisch.bots.levels import warm_up


def _stop_when_input_closes() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if hasattr(os, "nice"):
    os.nice(5)  # Lower the priority, so that live games are not slowed.
if os.name == "posix":  # On Windows, a blocked read of the input would also block imports.
    threading.Thread(target=_stop_when_input_closes, daemon=True).start()
warm_up(*sys.argv[1:])
