"""Fill the tests' cache of compiled bots, so that parallel tests do not each compile the same.

The site's parts are cached there too.
"""

from concurrent.futures import ProcessPoolExecutor

import tests.conftest  # noqa: F401  It chooses the cache, and turns the bounds checks on.
from kartentisch.bots.levels import warm_up
from kartentisch.core.levels import LEVELS
from kartentisch.games import GAMES
from kartentisch.site.build.folder import site_files


def compile_game(game):
    for level in LEVELS:
        warm_up(level, game)


if __name__ == "__main__":
    with ProcessPoolExecutor(len(GAMES)) as pool:
        list(pool.map(compile_game, GAMES))
    site_files(lambda step: None)
