"""Fill the cache of compiled code for a level and a game: python -m kartentisch.bots LEVEL GAME.

The server runs this apart, since compiling in a thread would stall every table.
"""

import sys

from kartentisch.bots.levels import warm_up

warm_up(*sys.argv[1:])
