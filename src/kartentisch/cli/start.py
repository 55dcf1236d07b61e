"""What `kartentisch` does without a command, where there is a terminal but no display."""

from contextlib import suppress

from kartentisch.cli.play import play
from kartentisch.core.errors import BadInput
from kartentisch.games import GAMES, game_name


def ask_and_play() -> None:
    """Ask which game, and play it in the terminal."""
    from kartentisch.terminal.screen import Screen

    screen = Screen()
    numbered = {str(number): name for number, name in enumerate(GAMES, 1)}
    for number, name in numbered.items():
        screen.say(f"{number}  {name.replace('-', ' ').title()}", f"   {GAMES[name].pitch}")
    with suppress(EOFError):
        while (typed := screen.ask("Which game? ").lower()) not in ("quit", "q"):
            try:
                game = game_name(numbered.get(typed, typed))
            except BadInput:
                screen.say(f"Type {' or '.join(numbered)}, or quit.")
            else:
                play(game)
                return
