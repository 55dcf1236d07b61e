"""The command `kartentisch rules`."""

from kartentisch.cli.common import GameArgument
from kartentisch.games import rules_page


def rules(game: GameArgument) -> None:
    """Read a game's rules."""
    from kartentisch.terminal.screen import Screen

    Screen().page(rules_page(game))
