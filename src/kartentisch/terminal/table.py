"""A match at the terminal: people type, bots choose, and every move is saved."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from rich.text import Text

from kartentisch.arena.sets import tell_deal_ended
from kartentisch.bots.loading import BotFault, fault
from kartentisch.core.errors import AmbiguousMove, IllegalMove
from kartentisch.core.values import Bot, View
from kartentisch.games import rules_page
from kartentisch.match.match import Match, state_of
from kartentisch.terminal.presenters import presenter_for
from kartentisch.terminal.progress import compile_progress
from kartentisch.terminal.saves import SaveFile
from kartentisch.terminal.screen import Screen

if TYPE_CHECKING:
    from kartentisch.terminal.coaching import Contrast

_COMMAND_HELP = """\
  moves         list every legal move
  hint          what the expert would do, and why
  review        your mistakes in the last finished deal
  show          an example for the last hint or review, played out after each move
  seen          what a good memory would know of the cards
  undo          take back the last move that a person made, if they agree
  rules         read the rules
  quit          stop for now; the match is saved"""


class TerminalTable:
    """A match in a terminal. People play the seats that have no bot."""

    def __init__(
        self, match: Match, bots: Mapping[int, Bot], file: SaveFile, screen: Screen, hints: bool
    ) -> None:
        self._match = match
        self._bots = bots
        self._file = file
        self._screen = screen
        self._presenter = presenter_for(match, screen)
        self._people = [seat for seat in range(len(match.players)) if seat not in bots]
        self._hints = hints or len(self._people) == 1
        self._contrasts: list[Contrast] = []
        self._hand_shown: int | None = None
        self._events_shown = self._start_of_deal()
        self._read_up_to = dict.fromkeys(self._people, self._events_shown)

    def play(self) -> None:
        """Play until the match is over. Raise EOFError if the people leave before that."""
        self._file.save(self._match)
        self._screen.say(*self._presenter.house_rules())
        self._show_events()
        while (seat := self._match.turn) is not None:
            finished = len(state_of(self._match).finished_deals)
            if seat in self._bots:
                self._bot_moves(seat)
            else:
                self._person_moves(seat)
            self._file.save(self._match)
            self._show_events()
            for deal in state_of(self._match).finished_deals[finished:]:
                tell_deal_ended(self._bots, deal)

    def _start_of_deal(self) -> int:
        return len(self._match.events(None)) - len(self._match.view(None).history)

    def _show_events(self) -> None:
        for event in self._match.events(None, self._events_shown):
            self._screen.say(*self._presenter.describe(event))
            self._events_shown += 1

    def _bot_moves(self, seat: int) -> None:
        try:
            with compile_progress():  # A user's own bot may call compiled code too.
                self._match.play(self._bots[seat].choose(self._match.view(seat)))
        except Exception as error:
            name, place = self._match.players[seat], state_of(self._match).place
            message = f"the bot {name} failed in {place}: {fault(error)}"
            raise BotFault(message, self._match.record()) from error

    def _person_moves(self, seat: int) -> None:
        if len(self._people) > 1 and seat != self._hand_shown:
            self._switch_player(seat)
        view = self._match.view(seat)
        self._contrasts = []  # The last hint may have been about another person's hand.
        self._screen.say(*self._presenter.render_turn(view))
        while not self._handle_input(self._screen.ask(f"{self._match.players[seat]}> "), view):
            pass
        self._read_up_to[seat] = self._events_shown

    def _switch_player(self, seat: int) -> None:
        """Hide the previous player's hand, and repeat what the next person has missed."""
        if self._hand_shown is not None:
            self._screen.wipe()
            self._events_shown = min(self._events_shown, self._read_up_to[seat])
            self._show_events()
        name = self._match.players[seat]
        if self._screen.ask(f"Only {name} may look now. Press Enter. ").lower() in _QUIT:
            raise EOFError
        self._hand_shown = seat

    def _handle_input(self, typed: str, view: View) -> bool:
        """Carry out a command or a move, and say whether the match has changed."""
        say, word = self._screen.say, typed.lower()
        pages: dict[str, Callable[[], None]] = {
            "": lambda: say(*self._presenter.render_turn(view)),
            "help": lambda: say(self._presenter.help, _COMMAND_HELP),
            "moves": lambda: say(Text("  ").join(map(self._presenter.move, view.legal_moves))),
            "hint": lambda: self._coach(word, view),
            "seen": lambda: self._coach(word, view),
            "review": lambda: self._review(view),
            "show": self._show_examples,
            "rules": lambda: self._screen.page(rules_page(view.game)),
        }
        if word in _QUIT:
            raise EOFError
        if page := pages.get("help" if word == "?" else word):
            page()
            return False
        try:
            if word == "undo":
                self._undo(view)
            else:
                self._move(typed, view)
        except IllegalMove as error:
            reason = str(error)
            advice = " (help shows what to type)" if error.code == "unreadable" else ""
            say(Text(f"{reason[0].upper()}{reason[1:]}.{advice}", "red"))
            return False
        return True

    def _coach(self, word: str, view: View) -> None:
        if not self._hints:
            self._screen.say("With several people that is off, unless you start with --hints.")
        elif word == "seen":
            self._screen.say(*self._presenter.seen_cards(view))
        else:
            from kartentisch.terminal import coaching

            self._offer(coaching.show_hint(view, self._presenter))

    def _review(self, view: View) -> None:
        from kartentisch.coach.review import decisions
        from kartentisch.terminal import coaching

        assert view.seat is not None
        if not (finished := state_of(self._match).finished_deals):
            self._screen.say("You can review a deal once it is over.")
            return
        made, contrasts = list(decisions(finished[-1], view.seat)), list["Contrast"]()
        coaching.show_review(made, coaching.judge_all(made), self._presenter, contrasts.append)
        self._offer(contrasts)

    def _offer(self, contrasts: list["Contrast"]) -> None:
        self._contrasts = contrasts
        if contrasts:
            self._screen.say(Text("Type show to see both moves played out.", "dim"))

    def _show_examples(self) -> None:
        from kartentisch.terminal import coaching

        if not self._contrasts:
            self._screen.say("There is nothing to show. Ask for a hint or a review first.")
        for contrast in self._contrasts:
            coaching.show_example(contrast, self._presenter)

    def _move(self, typed: str, view: View) -> None:
        try:
            self._match.play(self._presenter.expand_shorthand(typed, view))
        except AmbiguousMove as error:
            move = self._presenter.disambiguate(error.options, view)
            if move is None:
                raise
            self._match.play(move)

    def _undo(self, view: View) -> None:
        """Go back to the last decision that a person made, with that person's consent."""
        earlier = self._before_last_decision()
        if earlier.turn != view.seat:
            self._ask_for_consent(earlier, view)
        self._match = earlier
        self._events_shown = len(earlier.events(None))
        for seat, read in self._read_up_to.items():
            self._read_up_to[seat] = min(read, self._events_shown)
        self._screen.say("The move is taken back.")

    def _before_last_decision(self) -> Match:
        earlier = self._match.copy()
        with suppress(IllegalMove):
            while True:
                earlier.undo()
                if earlier.turn in self._people:
                    return earlier
        raise IllegalMove("nothing-to-undo", "there is no move of yours to take back")

    def _ask_for_consent(self, earlier: Match, view: View) -> None:
        """Ask the person whose move it was, with the hand hidden. Raise if they keep the move."""
        assert earlier.turn is not None
        assert view.seat is not None
        name = self._match.players[earlier.turn]
        self._screen.wipe()
        answer = self._screen.ask(f"{name}, do you take your last move back? Type yes or no. ")
        if answer.lower() in _QUIT:
            raise EOFError
        if answer.lower() not in ("yes", "y"):
            self._switch_player(view.seat)
            self._screen.say(*self._presenter.render_turn(view))
            raise IllegalMove("no-consent", f"the move stays, since {name} did not agree")


_QUIT = ("quit", "exit", "q")
