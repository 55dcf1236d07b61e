"""Each game's presenter."""

from kartentisch.match.match import Match
from kartentisch.terminal.kalter_schlag import SchlagPresenter
from kartentisch.terminal.krass_kariert import KariertPresenter
from kartentisch.terminal.presenter import Presenter
from kartentisch.terminal.screen import Screen

_PRESENTERS: dict[str, type[Presenter]] = {
    "kalter-schlag": SchlagPresenter,
    "krass-kariert": KariertPresenter,
}


def presenter_for(match: Match, screen: Screen) -> Presenter:
    """Words for this match's game and players."""
    return _PRESENTERS[match.game](screen, match)
