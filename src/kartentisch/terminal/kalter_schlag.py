"""Kalter Schlag in the terminal."""

import re
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from kartentisch.coach.reasons import percent
from kartentisch.core.text import counted
from kartentisch.core.values import Event
from kartentisch.games.kalter_schlag.engine.events import (
    CardPlayed,
    DealEnded,
    DealStarted,
    TrickWon,
)
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.values import Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.text.notation import SUIT_WORDS
from kartentisch.terminal.presenter import Presenter

_SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_COLOURS = {"C": "green", "S": "blue", "H": "red", "D": "yellow"}


class SchlagPresenter(Presenter[Card, SchlagMove, SchlagView]):
    """This class puts Kalter Schlag into words. `Presenter` documents its methods."""

    help = """\
Take as few points as you can: ace 11, ten 10, king 4, queen 3, jack 2.
Jacks are trumps and a suit of their own. The rest rank A 10 K Q 9 8 7.
  jc  10h  7d   play a card: c clubs, s spades, h hearts, d diamonds
  3             play the card at position 3
  jc!  3!       play it and double the score (first trick only)"""

    def card(self, card: Card) -> Text:
        suit = _SYMBOLS[card[1]] if self.screen.unicode else card[1]
        return Text(card.rank.replace("T", "10") + suit, f"bold {_COLOURS[card[1]]}")

    def move(self, move: SchlagMove) -> Text:
        return Text.assemble(self.card(move.card), "!" * move.doubles)

    def seen_cards(self, view: SchlagView) -> list[Text]:
        lines = [Text("Not played yet, and held by the others:")]
        for suit, word in SUIT_WORDS.items():
            unseen = self.cards(card for card in view.unseen if card.suit == suit)
            lines.append(Text.assemble(f"  {word + 's':<10}", unseen or "none"))
        return lines + [
            Text(f"{self.names[seat]} has no {SUIT_WORDS[suit]}s.")
            for seat, suits in enumerate(view.voids)
            for suit in suits
            if seat != view.seat
        ]

    def format_chance(self, chance: float) -> str:
        return f"{percent(chance)}% to get the penalty"

    def format_result(self, penalties: Sequence[int]) -> Text:
        scorers = [seat for seat, penalty in enumerate(penalties) if penalty]
        return Text(f"{self.who(scorers)} scored {max(penalties)}.")

    def format_regret(self, regret: float) -> str:
        return f"about {counted(round(regret), 'point')}"

    def _describe(self, event: Event) -> list[RenderableType]:
        match event:
            case DealStarted(deal, dealer):
                title = f"{self.deal_title(deal)} {self.names[dealer]} dealt."
                return ["", Text(title, "bold underline")]
            case CardPlayed(seat, card, call):
                called = Text(f" and called {call}!" if call else "", "bold magenta")
                return [Text.assemble(f"  {self.names[seat]} played ", self.card(card), called)]
            case TrickWon(seat, _, points):
                return [f"{self.names[seat]} took the trick: {counted(points, 'point')}."]
        assert isinstance(event, DealEnded)
        added = [f"+{penalty}" if penalty else "" for penalty in event.penalties]
        sheet = self.by_seat({"points": event.points, "score": added, "total": event.standing})
        return ["", Text(self._arithmetic(event), "bold"), sheet]

    def _arithmetic(self, end: DealEnded) -> str:
        times = " × 2 for " if self.screen.unicode else " x 2 for "
        doublings = [*end.calls, *(f"no trick ({self.names[seat]})" for seat in end.trickless)]
        product, penalty = end.base * end.multiplier, max(end.penalties)
        sums = times.join([f"{end.base} points", *doublings])
        sums += f" = {product}" if doublings else ""
        sums += f", rounded to {penalty}" if penalty != product else ""
        if end.took_all is not None:
            return f"{self.names[end.took_all]} took every trick! Each of the others: {sums}."
        scorers = self.who(seat for seat, penalty in enumerate(end.penalties) if penalty)
        return f"{scorers} took the most: {sums}."

    def render_turn(self, view: SchlagView) -> list[RenderableType]:
        calls = dict(zip(view.calls, CALL_NAMES, strict=False))
        played = {play.seat: self.card(play.card) for play in view.trick}
        seats, goal = range(len(self.names)), view.rules["scores_to_win"]
        table = self.by_seat(
            {
                "played": [played.get(seat, "") for seat in seats],
                "tricks": view.tricks_taken,
                "points": view.points,
                "call": [calls.get(seat, "") for seat in seats],
                f"total ({view.limit} loses)": view.standing,
                **({f"scored ({goal} wins)": view.deals_scored} if goal else {}),
            }
        )
        playable = [move.card for move in view.legal_moves if not move.doubles]
        hand = [self.card(card) for card in view.hand]
        for text, card in zip(hand, view.hand, strict=True):
            if card not in playable:
                text.style = "dim"
        example = playable[0].replace("T", "10").lower()
        how = f"Type a card ({example}) or its position ({view.hand.index(playable[0]) + 1})."
        if any(move.doubles for move in view.legal_moves):
            how += f" Add ! to call {CALL_NAMES[len(view.calls)]} and double."
        return [
            "",
            table,
            "",
            *self.screen.hand(hand),
            self._task(view, playable),
            Text(how, "dim"),
        ]

    def _task(self, view: SchlagView, playable: Sequence[Card]) -> Text:
        if view.best is None:
            return Text("Lead any card.")
        suit = view.trick[0].card.suit
        task = Text.assemble(f"Follow {SUIT_WORDS[suit]}s: ", self.cards(playable), ".")
        if playable[0].suit != suit:
            task = Text(f"You have no {SUIT_WORDS[suit]}s: play any card.")
        winning = f" Best so far: {self.names[view.best.seat]} with "
        return Text.assemble(task, winning, self.card(view.best.card), ".")

    def expand_shorthand(self, typed: str, view: SchlagView) -> str:
        found = re.fullmatch(r"@?([0-9]) ?(!?)", typed)
        if found and 1 <= int(found[1]) <= len(view.hand):
            return view.hand[int(found[1]) - 1] + found[2]
        return typed

    def disambiguate(self, options: Sequence[SchlagMove], view: SchlagView) -> None:
        """A card's name fits only one move, so there is never anything to pick."""
