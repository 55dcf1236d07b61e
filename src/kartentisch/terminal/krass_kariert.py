"""Krass Kariert in the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from kartentisch.coach.reasons import percent
from kartentisch.core.text import counted, listed
from kartentisch.core.values import Event
from kartentisch.games.krass_kariert.engine import events
from kartentisch.games.krass_kariert.engine.values import VALUES, Card, KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.notation import spoken
from kartentisch.terminal.presenter import Presenter

_SPECIAL_COLOURS = {"X": "magenta", "S": "red", "D": "green"}
_NUMBER_COLOURS = ("cyan", "blue", "yellow")
_ENDINGS = {
    "stuck": "could neither play nor take a reserve",
    "last-holder": "held the last cards",
    "all-empty": "went out in the last trick without winning it",
}
_MAX_EXAMPLES = 8


class KariertPresenter(Presenter[Card, KariertMove, KariertView]):
    """This class puts Krass Kariert into words. `Presenter` documents its methods."""

    help = """\
Get rid of your cards. Only cards that lie next to each other go together.
From weak to strong: single, straight of two, pair, straight of three, triple.
  9  7 8  8 10 9   play these cards
  9@3              the same, saying at which position they start
  x5  5 5 x        an X, as a 5 or as the only number that fits
  s  d             Stop wins the trick; Draw makes its winner take three cards
  r3  r3@5         take your reserve 3, so that it lies at position 5"""

    def card(self, card: Card) -> Text:
        colour = _SPECIAL_COLOURS.get(card.face) or _NUMBER_COLOURS[(int(card) - 1) // 4]
        return Text(card, f"bold {colour}")

    def seen_cards(self, view: KariertView) -> list[Text]:
        plays = [event for event in view.history if isinstance(event, events.CardsPlayed)]
        faces = sorted((card.face for play in plays for card in play.cards), key=VALUES.__getitem__)
        return [Text.assemble("Played so far: ", self.cards(faces) or "nothing")]

    def format_chance(self, chance: float) -> str:
        return f"{percent(chance)}% to lose the deal"

    def format_result(self, penalties: Sequence[int]) -> Text:
        return Text(f"{self.who(seat for seat, lost in enumerate(penalties) if lost)} lost.")

    def format_regret(self, regret: float) -> str:
        # A chip that you lose is also one that the others keep, and the regret counts both.
        seats = len(self.names)
        return f"about {percent(regret * (seats - 1) / seats)}% more risk of losing"

    def _describe(self, event: Event) -> list[RenderableType]:
        match event:
            case events.DealStarted(deal):
                return ["", Text(self.deal_title(deal), "bold underline")]
            case events.CardsPlayed(seat, cards, combination):
                played = f"  {self.names[seat]} played "
                return [Text.assemble(played, self.cards(cards), (f"  ({combination})", "dim"))]
            case events.ReserveTaken(seat, card):
                return [Text.assemble(f"  {self.names[seat]} took the reserve ", self.card(card))]
            case events.CardPlaced(seat):
                return [f"  {self.names[seat]} drew a card"]
            case events.TrickWon(seat, to_draw):
                draws = f" and must draw {to_draw} cards" if to_draw else ""
                return [f"{self.names[seat]} won the trick{draws}."]
            case events.WentOut(seat):
                return [f"{self.names[seat]} went out: safe."]
        assert isinstance(event, events.DealEnded)
        losers = self.who(seat for seat, lost in enumerate(event.penalties) if lost)
        verdict = Text(f"{losers} {_ENDINGS[event.ending]}, and lost the deal.", "bold")
        return ["", verdict, self.by_seat({"chips": event.standing})]

    def render_turn(self, view: KariertView) -> list[RenderableType]:
        turns: dict[int, Text | str] = dict.fromkeys(view.waiting, "to play")
        for turn in view.trick:
            turns[turn.seat] = "reserve"
            if isinstance(turn, events.CardsPlayed):
                turns[turn.seat] = self.cards(turn.cards)
        table = self.by_seat(
            {
                "this trick": [turns.get(seat, "") for seat in range(len(self.names))],
                "cards": view.hand_sizes,
                "reserves": [self.cards(reserves) for reserves in view.reserves],
                "chips": view.standing,
            }
        )
        hand = self.screen.hand(map(self.card, view.hand))
        return ["", table, "", *hand, self._task(view), Text(self._how(view), "dim")]

    def _task(self, view: KariertView) -> Text:
        if view.drawn:
            more = f" ({view.to_place - 1} more to come)" if view.to_place > 1 else ""
            return Text.assemble("You drew ", self.card(view.drawn), f"{more}. Where does it go?")
        task = Text("Play anything." if view.trick else "Lead anything.")
        if view.best and view.best.combination.kind != "draw":
            whose = f" ({view.best.combination}) from {self.names[view.best.seat]}."
            task = Text.assemble("Beat ", self.cards(view.best.cards), whose)
        if view.draws:
            task.append(f" The trick holds {counted(view.draws, 'Draw')}: its winner takes cards.")
        return task

    def _how(self, view: KariertView) -> str:
        if view.drawn:
            return f"Type the position that it should have, from 1 to {len(view.hand) + 1}."
        plays = sorted(
            (move for move in view.legal_moves if move.combination), key=lambda m: -len(m.cards)
        )
        examples = list(dict.fromkeys(" ".join(card.face for card in move.cards) for move in plays))
        shown = " | ".join(examples[:_MAX_EXAMPLES]) + " | ..." * (len(examples) > _MAX_EXAMPLES)
        how = f"Type the cards: {shown}" if plays else "You cannot beat that."
        reserves = (f"r{move.cards[0]}" for move in view.legal_moves if move.action == "reserve")
        if takeable := listed(dict.fromkeys(reserves), "or"):
            how += f"\n{'Or take' if plays else 'Take'} a reserve: {takeable.lower()}"
        return how

    def expand_shorthand(self, typed: str, view: KariertView) -> str:
        return f"+@{typed}" if view.drawn and typed.isdecimal() else typed

    def disambiguate(self, options: Sequence[KariertMove], view: KariertView) -> KariertMove | None:
        faces = {tuple(card.face for card in move.cards) for move in options}
        if len(faces) > 1:
            return None
        what = " ".join(map(spoken, faces.pop()))
        # Of two 9s side by side, it does not matter which one goes.
        if len({view.hand_after(move) for move in options}) > 1:
            positions = dict.fromkeys(str(move.position) for move in options)
            question = f"The {what} at position {listed(positions, 'or')}? "
            if options[0].action != "play":
                question = f"At which position should the {what} lie, 1 to {len(positions)}? "
            answer = self.screen.ask(question).lstrip("@")
            options = [move for move in options if str(move.position) == answer]
        if len({move.combination for move in options}) > 1:
            numbers = {str(_one_x(move)): move for move in options if _one_x(move)}
            question = f"Which number is the X: {listed(numbers, 'or')}? "
            return numbers.get(self.screen.ask(question).lstrip("xX")) if numbers else None
        return options[0] if options else None


def _one_x(move: KariertMove) -> int | None:
    numbers = [card.number for card in move.cards if card.face == "X"]
    return numbers[0] if len(numbers) == 1 else None
