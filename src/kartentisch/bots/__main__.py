"""Fill the cache of compiled code for a level and a game: python -m kartentisch.bots LEVEL GAME.

The server runs this apart, since compiling in a thread would stall every table.
"""

import os
import sys

from kartentisch.bots.levels import warm_up

if hasattr(os, "nice"):
    os.nice(5)  # whoever is playing goes first
warm_up(*sys.argv[1:])
