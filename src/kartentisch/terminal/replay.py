"""Printing a recorded match, with the hands open."""

from kartentisch.match.match import Match
from kartentisch.terminal.presenters import presenter_for
from kartentisch.terminal.screen import Screen


def show_replay(match: Match, screen: Screen) -> None:
    """Print every deal that has a move, and how the match stands."""
    presenter = presenter_for(match, screen)
    seen = [match.events(seat) for seat in range(len(match.players))]
    events = match.events(None)
    screen.say(*presenter.house_rules())
    for index, event in enumerate(events):
        if event.type != "deal-started":
            screen.say(*presenter.describe(event))
        elif index + 1 < len(events):
            hands = [presenter.cards(of_seat[index].hand) for of_seat in seen]
            screen.say(*presenter.describe(event), presenter.by_seat({"hand": hands}))
    if match.turn is not None:
        screen.say("", f"The match goes on. Next to move: {match.players[match.turn]}.")
        screen.say(presenter.by_seat({"standing": match.standing}))
