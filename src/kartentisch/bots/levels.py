"""One class for each level. The network and the search are imported when first needed."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from kartentisch.bots import kalter_schlag, krass_kariert
from kartentisch.core.errors import BadInput
from kartentisch.core.game import first_opening
from kartentisch.core.text import quoted
from kartentisch.core.values import Move, View
from kartentisch.games import GAMES, load_game

if TYPE_CHECKING:
    from kartentisch.jit import Buffer
    from kartentisch.search.determinization import KnownCards
    from kartentisch.search.move_values import MoveEvaluation, MoveValue
    from kartentisch.search.weights import WeightsFile


class GameBots(Protocol):
    """What a game's module in this package provides."""

    DEFAULT_EFFORT: int  # This is `expert`'s.
    # `skilled` makes this share of its moves by the rules of thumb, which puts it halfway between
    # `casual` and `strong` in the arena.
    SHARE_BY_HABIT: float

    def choose(self, view: Any) -> Move:
        """Return the move that the rules of thumb give."""


GAME_BOTS: dict[str, GameBots] = {"kalter-schlag": kalter_schlag, "krass-kariert": krass_kariert}


@dataclass(frozen=True, repr=False)
class BuiltInBot(ABC):
    """A bot that keeps nothing between moves, so it can play any number of seats and matches."""

    level: ClassVar[str]
    _seed: int
    _effort: int | None
    _weights: "WeightsFile | None" = None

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
        return GAME_BOTS[view.game].choose(view)


class NetworkBot(BuiltInBot):
    """A bot that needs the trained networks."""

    def _networks(self, view: View) -> "Buffer":
        if self._weights is None:
            return _policy().shipped_networks(view.game)
        return self._weights.networks_for(view.game)

    def _careful_move(self, view: View, by_habit: bool) -> Move:
        return _policy().move(view, self._networks(view), by_habit)


class _Policy(NamedTuple):
    move: Callable[[View, "Buffer", bool], Move]
    shipped_networks: Callable[[str], "Buffer"]


@cache
def _policy() -> _Policy:
    """Import these once, since an import statement would take a tenth of a move's time."""
    from kartentisch.search.determinization import careful_move
    from kartentisch.search.weights import shipped_networks

    return _Policy(careful_move, shipped_networks)


class SkilledBot(NetworkBot):
    """This bot often sees the policy's move, and otherwise falls back on the rules of thumb."""

    level = "skilled"

    def _decide(self, view: View) -> Move:
        by_habit = self._random_bits(view) < GAME_BOTS[view.game].SHARE_BY_HABIT * 2**63
        return self._careful_move(view, by_habit)


class StrongBot(NetworkBot):
    """This bot makes the move that the policy network scores highest, or a certain one."""

    level = "strong"

    def _decide(self, view: View) -> Move:
        return self._careful_move(view, False)

    def policy(self, view: View) -> dict[Move, float]:
        """Return the policy's probability for each legal move. `choose` takes the likeliest."""
        from kartentisch.search.determinization import Determinization

        _check_turn(view)
        logits, certain = Determinization(view).opinion(self._networks(view))
        logits[certain < certain.any()] = -math.inf
        weights = [math.exp(logit) for logit in logits - logits.max()]
        total = sum(weights)
        return {move: each / total for move, each in zip(view.legal_moves, weights, strict=True)}


@dataclass(frozen=True, repr=False)
class ExpertBot(NetworkBot):
    """This bot searches on top of the networks. Its effort counts determinizations per move."""

    level = "expert"
    _known: "KnownCards | None" = None

    def _decide(self, view: View) -> Move:
        return self._search(view, thorough=False).ranking()[0].value.move

    def values(self, view: View) -> tuple["MoveValue", ...]:
        """Return each legal move's value, the best first. `choose` may pick another."""
        _check_turn(view)
        return self._search(view, thorough=True).values()

    def beliefs(self, view: View) -> dict[str, tuple[float, ...]]:
        """Return, for each card with an unseen copy, how many copies each seat is expected to hold.

        The view need not be on turn.
        """
        from kartentisch.search.sampler import Sampler

        _check_view(view)
        seed, effort = self._random_bits(view), self._effort_for(view)
        sampler = Sampler(view, self._networks(view), seed, effort, self._known)
        return sampler.expected_holdings(effort)

    def _effort_for(self, view: View) -> int:
        return self._effort or GAME_BOTS[view.game].DEFAULT_EFFORT

    def _search(self, view: View, thorough: bool) -> "MoveEvaluation":
        from kartentisch.search.move_values import MoveEvaluation

        seed, effort = self._random_bits(view), self._effort_for(view)
        networks, known = self._networks(view), self._known
        return MoveEvaluation(view, seed, effort, thorough, networks=networks, known=known)


def shares_by_habit(game: str) -> dict[str, float]:
    """Return the share of its moves that each of these levels makes by rules of thumb."""
    return {"casual": 1.0, "skilled": GAME_BOTS[game].SHARE_BY_HABIT, "strong": 0.0}


def informed(expert: ExpertBot, known: "KnownCards | None") -> ExpertBot:
    """Return the bot for a record's last position alone, knowing the cards that it states."""
    return replace(expert, _known=known)


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise BadInput("bad-value", f"a bot needs match.view(seat), not {quoted(view)}")


def _check_turn(view: View) -> None:
    _check_view(view)
    if not view.legal_moves:
        raise BadInput("not-your-turn", "this view's seat is not on turn")


BOTS: dict[str, type[BuiltInBot]] = {
    kind.level: kind for kind in (RandomBot, CasualBot, SkilledBot, StrongBot, ExpertBot)
}


def warm_up(level: str, game_name: str) -> None:
    """Compile, or load from the cache, all the machine code that the level needs in this game.

    With `expert`, that is also the code of hints and reviews.
    """
    game = load_game(game_name)
    position = game.start(first_opening(game, {}, game.seats[0], 0, game.deck))
    history, views = [position.start_event()], []
    while (seat := position.turn) is not None:
        views.append(position.view(seat, tuple(event.seen_by(seat) for event in history)))
        history += position.play_with_events(position.legal_moves[0])
    # The search samples deals at first and lists them at the end, each with code of its own.
    for view in (views[0], views[-1]):
        BOTS[level](0, 8)._decide(view)


def warm_up_all() -> None:
    """Compile all that a server can need. The Dockerfile calls this."""
    for game in GAMES:
        for level in BOTS:
            warm_up(level, game)
