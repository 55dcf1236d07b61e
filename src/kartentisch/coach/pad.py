"""A score pad for people who play with real cards. The game's own rules do the scoring."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Opening, Position, Standing, first_opening
from kartentisch.core.house_rules import Rules
from kartentisch.core.values import Event


class Pad(NamedTuple):
    """A scored pad. `deals` has a `deal-ended` event for each entry, up to the match's end."""

    initial_standing: Standing
    deals: tuple[Event, ...]
    leader: int  # This seat leads the next deal.
    losers: tuple[int, ...]
    deals_scored: tuple[int, ...]  # In Kalter Schlag, this counts each seat's deals with a penalty.
    ended_by: str | None  # This names the house rule that has ended the match.


def score(
    game: Game,
    rules: Rules,
    seats: int,
    first_dealer: int,
    entries: Sequence[Mapping[str, object]],
    accepted: Container[int] = (),
) -> Pad:
    """Score the entries in order. An entry is one deal's result, as the game's `pad` defines it.

    The entries at the indexes in `accepted` were stored earlier. They are scored even if no real
    deal could give them, so that a pad from a release that did not check this still opens.
    """
    opening = first_opening(game, rules, seats, (first_dealer + 1) % seats, game.deck)
    pad = Pad(opening.standing, (), opening.leader, (), (), None)
    for index, entry in enumerate(entries):
        position, ended = _scored(game, opening, entry, strict=index not in accepted)
        deals = (*pad.deals, ended)
        opening = opening.after(position, game.deck)
        losers, ended_by = position.losers, position.ended_by
        pad = Pad(
            pad.initial_standing, deals, opening.leader, losers, opening.deals_scored, ended_by
        )
        if ended_by:
            break
    return pad


class Totals(NamedTuple):
    """How each person stands after so many `deals`. There are `losers` once the match is over."""

    deals: int
    standing: Standing
    penalties: tuple[int, ...]
    losers: tuple[int, ...]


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
        out = [(number - 1 + step) % people for step in range(people - seats)]
        playing = [person for person in range(people) if person not in out]
        before, scored = (tuple(each[person] for person in playing) for each in (standing, counts))
        opening = first._replace(number=number, standing=before, deals_scored=scored)
        position, _ = _scored(game, opening, entry, strict=True)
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


def _scored(
    game: Game, opening: Opening, entry: Mapping[str, object], *, strict: bool
) -> tuple[Position, Event]:
    position = game.start(opening)
    try:
        return position, position.score_entry(entry, strict=strict)
    except BadInput as error:
        message = f"deal {opening.number}: {error}"
        raise BadInput(error.code, message, **error.values, deal=opening.number) from None
