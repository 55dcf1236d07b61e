"""Compiling the coach's code ahead of its first use."""

from kartentisch.bots import levels
from kartentisch.coach.comparison import Comparison
from kartentisch.core.levels import LEVELS
from kartentisch.games import GAMES, load_game
from kartentisch.match.match import Match


def warm_up(level: str, game: str) -> None:
    """Compile or load a level's machine code, and with `expert` also that of hints and reviews."""
    levels.warm_up(level, game)
    if level == "expert":
        match = Match(game, load_game(game).seats[0], seed=0)
        view = match.view(match.turn)
        Comparison(view, view.legal_moves[:1], seed=0, effort=1).extend_to(1)


def warm_up_all() -> None:
    """Compile all that a server can need. The Dockerfile calls this."""
    for game in GAMES:
        for level in LEVELS:
            warm_up(level, game)
