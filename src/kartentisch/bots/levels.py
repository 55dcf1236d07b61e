"""One class for each level. The network and the search are imported when first needed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar

from kartentisch.bots import kalter_schlag, krass_kariert
from kartentisch.core.errors import BadInput
from kartentisch.core.game import first_opening
from kartentisch.core.text import quoted
from kartentisch.core.values import Move, View
from kartentisch.games import load_game

if TYPE_CHECKING:
    from kartentisch.jit import Buffer
    from kartentisch.search.move_values import MoveValue

_RULES_OF_THUMB: dict[str, Callable[[Any], Move]] = {
    "kalter-schlag": kalter_schlag.choose,
    "krass-kariert": krass_kariert.choose,
}
DEFAULT_EFFORT = {"kalter-schlag": 1024, "krass-kariert": 512}


@dataclass(frozen=True, repr=False)
class BuiltInBot(ABC):
    """A bot that keeps nothing between moves, so it can play any number of seats and matches."""

    level: ClassVar[str]
    _seed: int
    _effort: int | None

    def choose(self, view: View) -> Move:
        """Return one of `view.legal_moves`."""
        _check_turn(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: View) -> Move:
        """Choose among several moves."""

    def _random_bits(self, view: View) -> int:
        """Return 63 random bits, which are the same for the same seed and view."""
        moment = f"{self._seed:x} {view.seat} {view.deal} {len(view.history)} {' '.join(view.hand)}"
        return int.from_bytes(blake2b(moment.encode(), digest_size=8).digest()) >> 1

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


class RandomBot(BuiltInBot):
    """This bot picks uniformly among the legal moves."""

    level = "random"

    def _decide(self, view: View) -> Move:
        return view.legal_moves[self._random_bits(view) % len(view.legal_moves)]


class CasualBot(BuiltInBot):
    """This bot follows rules of thumb. It is the others' yardstick, so it must not change."""

    level = "casual"

    def _decide(self, view: View) -> Move:
        return _RULES_OF_THUMB[view.game](view)


class StrongBot(BuiltInBot):
    """This bot makes the move that the policy network scores highest."""

    level = "strong"

    def _decide(self, view: View) -> Move:
        from kartentisch.search.network import shipped_network

        return network_move(shipped_network(view.game), view)


def network_move(network: "Buffer", view: View) -> Move:
    """Return the move that a network scores highest."""
    from kartentisch.search.determinization import Determinization

    return view.legal_moves[Determinization(view).scores(network).argmax()]


class ExpertBot(BuiltInBot):
    """This bot searches on top of the network. Its effort counts determinizations per move."""

    level = "expert"

    def _decide(self, view: View) -> Move:
        return self._evaluate(view, thorough=False)[0].move

    def values(self, view: View) -> tuple["MoveValue", ...]:
        """Return each legal move's value, the best first. `choose` may pick another."""
        _check_turn(view)
        return self._evaluate(view, thorough=True)

    def _evaluate(self, view: View, thorough: bool) -> tuple["MoveValue", ...]:
        from kartentisch.search.move_values import MoveEvaluation

        effort = self._effort or DEFAULT_EFFORT[view.game]
        return MoveEvaluation(view, self._random_bits(view), effort, thorough).values()


def _check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise BadInput("bad-value", f"a bot needs match.view(seat), not {quoted(view)}")
    if not view.legal_moves:
        raise BadInput("not-your-turn", "this view's seat is not on turn")


BOTS: dict[str, type[BuiltInBot]] = {
    kind.level: kind for kind in (RandomBot, CasualBot, StrongBot, ExpertBot)
}


def warm_up(level: str, game_name: str) -> None:
    """Compile, or load from the cache, all the machine code that the level needs in this game."""
    game = load_game(game_name)
    position = game.start(first_opening(game, {}, game.seats[0], 0, game.deck))
    BOTS[level](0, 1).choose(position.view(0, (position.start_event().private[0],)))
