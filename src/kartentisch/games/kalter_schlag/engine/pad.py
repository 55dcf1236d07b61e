"""The score pad's entries: the results of deals that were played with real cards."""

from collections.abc import Mapping

from kartentisch.core.checks import known_keys, numbers, whole_number
from kartentisch.core.errors import BadInput
from kartentisch.games.kalter_schlag.engine import scoring
from kartentisch.games.kalter_schlag.engine.cards import ALL_POINTS
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal


def score_entry(deal: SchlagDeal, given: Mapping[str, object], *, strict: bool) -> None:
    """Check and score an entry: card `points` by seat, `trickless` seats, and number of `calls`.

    An entry with `who` is a quick one, which has only what players say.
    """
    if "who" in given:
        given, strict = _as_full_entry(given), False
    entry = known_keys(given, "an entry", ("points", "trickless", "calls"))
    points = numbers(entry.get("points"), "points", range(ALL_POINTS + 1))
    trickless = numbers(entry.get("trickless", []), "trickless", range(SEATS))
    if len(points) != SEATS:
        raise BadInput("wrong-sum", f"points needs {SEATS} numbers, but has {len(points)}")
    if sum(points) != ALL_POINTS:
        message = f"four players' card points make {ALL_POINTS}, but these make {sum(points)}"
        raise BadInput("wrong-sum", message)
    if any(points[seat] for seat in trickless):
        raise BadInput("points-without-trick", "a player without a trick has no card points")
    # Every split of 120 in which nobody has exactly 1 point can occur; a test enumerates them.
    if strict and 1 in points:
        raise BadInput("impossible-points", "no cards make 1 point: the least is a jack with 2")
    deal.calls = whole_number(entry.get("calls", 0), "calls", range(SEATS + 1))
    for seat in range(SEATS):
        deal.points[seat] = points[seat]
        deal.tricks_taken[seat] = seat not in trickless  # Scoring only asks whether this is 0.
    scoring.score(deal)


def _as_full_entry(given: Mapping[str, object]) -> dict[str, object]:
    """Make up the other seats' points, which change no penalty, for `who` has the `most`."""
    entry = known_keys(given, "an entry", ("who", "most", "without_trick", "calls"))
    who = set(numbers(entry.get("who"), "who", range(SEATS)))
    most = whole_number(entry.get("most"), "most", range(1, ALL_POINTS + 1))
    others = [seat for seat in range(SEATS) if seat not in who]
    trickless = whole_number(entry.get("without_trick"), "without_trick", range(len(others) + 1))
    rest, sharing = ALL_POINTS - most * len(who), others[trickless:]
    if not who or rest == 1 or not 0 <= rest <= (most - 1) * len(sharing):
        raise BadInput(
            "impossible-points", f"no deal ends with {most} as the most points like that"
        )
    points = dict.fromkeys(who, most)
    points |= {seat: (rest + step) // len(sharing) for step, seat in enumerate(sharing)}
    return {
        "points": [points.get(seat, 0) for seat in range(SEATS)],
        "trickless": others[:trickless],
        "calls": entry.get("calls", 0),
    }
