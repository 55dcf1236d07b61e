"""Plain `kartentisch`."""

from contextlib import suppress

import typer

from kartentisch.cli.play import play
from kartentisch.core.errors import BadInput
from kartentisch.games import GAMES, game_name


def start(context: typer.Context) -> None:
    """Krass Kariert and Kalter Schlag, with friends or against bots."""
    if context.invoked_subcommand is None:
        ask_and_play()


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
