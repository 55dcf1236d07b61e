"""The registry of each game's presenter."""

from kartentisch.match.match import Match
from kartentisch.terminal.kalter_schlag import SchlagPresenter
from kartentisch.terminal.krass_kariert import KariertPresenter
from kartentisch.terminal.presenter import AnyPresenter
from kartentisch.terminal.screen import Screen

_PRESENTERS: dict[str, type[AnyPresenter]] = {
    "kalter-schlag": SchlagPresenter,
    "krass-kariert": KariertPresenter,
}


def presenter_for(match: Match, screen: Screen) -> AnyPresenter:
    """Return the presenter for this match's game, players and house rules."""
    return _PRESENTERS[match.game](screen, match)
