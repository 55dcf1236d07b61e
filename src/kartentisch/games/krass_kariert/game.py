"""Krass Kariert, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence

from kartentisch.core.game import Opening, Position, Standing
from kartentisch.core.house_rules import HouseRule, Rules
from kartentisch.core.values import Event, Move, View
from kartentisch.games.krass_kariert.engine import cards, events
from kartentisch.games.krass_kariert.engine.house_rules import HOUSE_RULES, start_limits
from kartentisch.games.krass_kariert.engine.position import NAME, KariertPosition
from kartentisch.games.krass_kariert.engine.rules import dealt_hand_size, dealt_pile_size
from kartentisch.games.krass_kariert.engine.state import MAX_SEATS, MIN_SEATS, RESERVES
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text import explain, guide, notation

_CARDS = {name: card for card, name in cards.NAMES.items()}


class KrassKariert:
    """This class implements `core.game.Game`, which documents its members."""

    name = NAME
    title = "Krass Kariert"
    seats = range(MIN_SEATS, MAX_SEATS + 1)
    house_rules: Mapping[str, HouseRule] = HOUSE_RULES
    deck = cards.DECK
    view_type: type[View] = KariertView
    event_types: Sequence[type[Event]] = events.TYPES
    guide_type: type = guide.Guide
    start_limits = staticmethod(start_limits)

    def initial_standing(self, rules: Rules, seats: int) -> Standing:
        return (rules["chips"],) * seats

    def start(self, opening: Opening) -> Position:
        return KariertPosition(opening)

    def layout(self, seats: int) -> Mapping[str, Sequence[int] | int]:
        return {
            "hands": [dealt_hand_size(seats)] * seats,
            "reserves": [RESERVES] * seats,
            "pile": dealt_pile_size(seats),
        }

    def card_name(self, card: int) -> str:
        return cards.NAMES[card]

    def read_card(self, word: str) -> int | None:
        return _CARDS.get(word)

    def words(self, text: str) -> list[str]:
        return notation.words(text)

    def split_moves(self, text: str) -> list[str]:
        return notation.split_moves(text)

    def read_move(self, text: str, view: View) -> Move:
        assert isinstance(view, KariertView)
        return explain.read_move(text, view)

    def visible_cards(self, view: View) -> Mapping[str, Sequence[tuple[str, str]]]:
        assert isinstance(view, KariertView)
        assert view.seat is not None
        own = [turn for turn in view.trick if turn.seat == view.seat]
        played = [
            card for turn in own if isinstance(turn, events.CardsPlayed) for card in turn.cards
        ]
        groups = {"hand": view.hand, "reserves": view.reserves[view.seat], "trick": played}
        return {name: [*map(notation.pictured, cards)] for name, cards in groups.items()}

    def guide(self, view: View) -> object:
        assert isinstance(view, KariertView)
        return guide.guide(view)


GAME = KrassKariert()
