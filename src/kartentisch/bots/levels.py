"""One class for each level."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, ClassVar

from kartentisch.bots import kalter_schlag, krass_kariert
from kartentisch.core.errors import BadInput
from kartentisch.core.values import Move, View

_RULES_OF_THUMB: dict[str, Callable[[Any], Move]] = {
    "kalter-schlag": kalter_schlag.choose,
    "krass-kariert": krass_kariert.choose,
}


@dataclass(frozen=True, repr=False)
class BuiltInBot(ABC):
    """It keeps nothing between moves, so one bot can play any number of seats and matches."""

    level: ClassVar[str]
    _seed: int
    _effort: int | None

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        if not view.legal_moves:
            raise BadInput("not-your-turn", "this view's seat is not on turn")
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: View) -> Move:
        """Choose among several moves."""

    def _chance(self, view: View) -> int:
        """63 random bits, the same for the same seed and view."""
        moment = f"{self._seed:x} {view.seat} {view.deal} {len(view.history)} {' '.join(view.hand)}"
        return int.from_bytes(blake2b(moment.encode(), digest_size=8).digest()) >> 1

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


class RandomBot(BuiltInBot):
    """Uniform over the legal moves."""

    level = "random"

    def _decide(self, view: View) -> Move:
        return view.legal_moves[self._chance(view) % len(view.legal_moves)]


class CasualBot(BuiltInBot):
    """Rules of thumb. It is the yardstick for the other levels, so its play must not change."""

    level = "casual"

    def _decide(self, view: View) -> Move:
        return _RULES_OF_THUMB[view.game](view)


BOTS: dict[str, type[BuiltInBot]] = {"random": RandomBot, "casual": CasualBot}
