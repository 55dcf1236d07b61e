"""Have the engine write the score pad's table of penalties: python -m scripts.pad_table"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement

from kartentisch.core.errors import BadInput
from kartentisch.core.game import first_opening
from kartentisch.games import load_game
from kartentisch.games.kalter_schlag.engine.cards import ALL_POINTS
from kartentisch.games.kalter_schlag.engine.events import DealEnded
from kartentisch.games.kalter_schlag.engine.rules import CALL_NAMES
from kartentisch.games.kalter_schlag.engine.state import SEATS
from scripts.client import CLIENT

PATH = CLIENT / "src/games/kalter-schlag/pad/table.json"
GAME = load_game("kalter-schlag")
OPENING = first_opening(GAME, {}, SEATS, 0, GAME.deck)


def results() -> Iterator[tuple[list[int], int]]:
    """Yield each rising split of the card points, with each number of seats without a trick."""
    for lowest in combinations_with_replacement(range(ALL_POINTS // 2 + 1), SEATS - 1):
        points = [*lowest, ALL_POINTS - sum(lowest)]
        if points[-1] >= points[-2]:
            yield from ((points, trickless) for trickless in range(points.count(0) + 1))


def scored(points: list[int], trickless: int, calls: int, *, strict: bool) -> DealEnded:
    """Score a result in which the first seats took no trick."""
    entry = {"points": points, "trickless": list(range(trickless)), "calls": calls}
    event = GAME.start(OPENING).score_entry(entry, strict=strict)
    assert isinstance(event, DealEnded)
    return event


def table() -> dict[str, object]:
    """Return the table. The client's `pad/scoring.ts` describes its parts."""
    penalties: dict[int, dict[int, list[int]]] = defaultdict(dict)
    multipliers: dict[int, list[int]] = {}
    possible: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    held: set[int] = set()
    for points, trickless in results():
        most = points[-1]
        if most not in penalties[trickless]:
            # A stored pad may hold points that no cards can make, so these get a penalty too.
            ends = [scored(points, trickless, calls, strict=False) for calls in range(SEATS + 1)]
            penalties[trickless][most] = [max(end.penalties) for end in ends]
            multipliers[trickless] = [end.multiplier for end in ends]
        try:
            scored(points, trickless, 0, strict=True)
        except BadInput:
            continue
        possible[trickless][points.count(most)].add(most)
        held.update(points)
    return {
        "allPoints": ALL_POINTS,
        "calls": CALL_NAMES,
        "impossiblePoints": sorted(set(range(ALL_POINTS + 1)) - held),
        "byTrickless": [
            {
                "multipliers": multipliers[trickless],
                "possible": {tied: sorted(most) for tied, most in possible[trickless].items()},
                "penalties": penalties[trickless],
            }
            for trickless in range(SEATS)
        ],
    }


def text() -> str:
    """Return the table as the file holds it, with a line for each list of numbers."""
    return json.dumps(table(), sort_keys=True).replace("], ", "],\n") + "\n"


if __name__ == "__main__":
    PATH.write_text(text(), "ascii")
