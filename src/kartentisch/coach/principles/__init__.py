"""Each game's principles, in the order in which a player asks them, and what each is worth."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources

from kartentisch.coach.principles import kalter_schlag, krass_kariert
from kartentisch.coach.principles.principle import Principle

PRINCIPLES: Mapping[str, Sequence[Principle]] = {
    "kalter-schlag": kalter_schlag.PRINCIPLES,
    "krass-kariert": krass_kariert.PRINCIPLES,
}
FOLDER = resources.files(__name__)


def principle_named(game: str, id: str) -> Principle:
    """Return the game's principle with this id."""
    return next(each for each in PRINCIPLES[game] if each.id == id)


@cache
def worth(game: str) -> dict[str, dict[str, float]]:
    """Return by principle and by the opponents' level how much less a deal costs if it is followed.

    `benchmarks.coach.principles` measures this.
    """
    measured: dict[str, dict[str, float]] = json.loads((FOLDER / f"{game}.json").read_text("utf-8"))
    return measured
