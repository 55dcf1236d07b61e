"""Kalter Schlag, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence

from kartentisch.core.game import Opening, Position, Standing
from kartentisch.core.house_rules import HouseRule, Rules
from kartentisch.core.values import Event, Move, View
from kartentisch.games.kalter_schlag.engine import cards, events, values
from kartentisch.games.kalter_schlag.engine.house_rules import HOUSE_RULES, start_limits
from kartentisch.games.kalter_schlag.engine.position import NAME, SchlagPosition
from kartentisch.games.kalter_schlag.engine.state import HAND_SIZE, SEATS
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.text import explain, guide, notation


class KalterSchlag:
    """This class implements `core.game.Game`, which documents its members."""

    name = NAME
    title = "Kalter Schlag"
    seats = range(SEATS, SEATS + 1)
    house_rules: Mapping[str, HouseRule] = HOUSE_RULES
    deck = bytes(range(cards.DECK_SIZE))
    view_type: type[View] = SchlagView
    event_types: Sequence[type[Event]] = events.TYPES
    guide_type: type = guide.Guide
    start_limits = staticmethod(start_limits)

    def initial_standing(self, rules: Rules, seats: int) -> Standing:
        return (0,) * seats

    def start(self, opening: Opening) -> Position:
        return SchlagPosition(opening)

    def layout(self, seats: int) -> Mapping[str, Sequence[int] | int]:
        return {"hands": [HAND_SIZE] * seats}

    def card_name(self, card: int) -> str:
        return cards.NAMES[card]

    def read_card(self, word: str) -> int | None:
        return values.NUMBERS.get(word)

    def words(self, text: str) -> list[str]:
        return notation.words(text)

    def split_moves(self, text: str) -> list[str]:
        return notation.split_moves(text)

    def read_move(self, text: str, view: View) -> Move:
        assert isinstance(view, SchlagView)
        return explain.read_move(text, view)

    def visible_cards(self, view: View) -> Mapping[str, Sequence[tuple[str, str]]]:
        assert isinstance(view, SchlagView)
        played = [play.card for play in view.trick if play.seat == view.seat]
        groups = {"hand": view.hand, "trick": played}
        return {name: [*map(notation.pictured, cards)] for name, cards in groups.items()}

    def guide(self, view: View) -> object:
        assert isinstance(view, SchlagView)
        return guide.guide(view)


GAME = KalterSchlag()
