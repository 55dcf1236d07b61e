"""A score pad for people who play with real cards. The game's own rules do the scoring."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Opening, Position, Standing, first_opening
from kartentisch.core.house_rules import Rules


class Totals(NamedTuple):
    """How each person stands after so many `deals`. There are `losers` once the match is over."""

    deals: int
    standing: Standing
    penalties: tuple[int, ...]
    losers: tuple[int, ...]


def sitting_out(people: int, seats: int, number: int) -> list[int]:
    """Return who sits out the deal with this number, if the first person deals first."""
    return [(number - 1 + step) % people for step in range(people - seats)]


def add_up(
    game: Game, rules: Rules, people: int, entries: Sequence[Mapping[str, object]]
) -> Totals:
    """Score a pad whose first person deals first, and on which the extra people sit out in turn.

    An entry counts the seats among those who played its deal. Entries after the end are left out.
    """
    seats = min(people, game.seats[-1])
    first = first_opening(game, rules, seats, 0, game.deck)
    standing, counts = [first.standing[0]] * people, [0] * people
    for number, entry in enumerate(entries, 1):
        out = sitting_out(people, seats, number)
        playing = [person for person in range(people) if person not in out]
        before, scored = (tuple(each[person] for person in playing) for each in (standing, counts))
        opening = first._replace(number=number, standing=before, deals_scored=scored)
        position = _scored(game, opening, entry)
        for seat, person in enumerate(playing):
            standing[person] = position.standing[seat]
            counts[person] += position.penalties[seat] > 0
        if position.ended_by:
            break
    penalties = tuple(abs(value - first.standing[0]) for value in standing)
    if not entries:
        return Totals(0, tuple(standing), penalties, ())
    losers = [playing[seat] for seat in position.losers] + out * position.sitting_out_loses
    if position.ended_by == "deals":  # Somebody who sits the last deal out may stand worst.
        losers = [person for person in range(people) if penalties[person] == max(penalties)]
    return Totals(number, tuple(standing), penalties, tuple(sorted(losers)))


def _scored(game: Game, opening: Opening, entry: Mapping[str, object]) -> Position:
    position = game.start(opening)
    try:
        position.score_entry(entry, strict=True)
    except BadInput as error:
        message = f"deal {opening.number}: {error}"
        raise BadInput(error.code, message, **error.values, deal=opening.number) from None
    return position
