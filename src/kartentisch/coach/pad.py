"""A score pad for people who play with real cards. The game's own rules do the scoring."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Standing, first_opening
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
        position = game.start(opening)
        try:
            deals = (*pad.deals, position.score_entry(entry, strict=index not in accepted))
        except BadInput as error:
            message = f"deal {opening.number}: {error}"
            raise BadInput(error.code, message, **error.values, deal=opening.number) from None
        opening = opening.after(position, game.deck)
        losers, ended_by = position.losers, position.ended_by
        pad = Pad(
            pad.initial_standing, deals, opening.leader, losers, opening.deals_scored, ended_by
        )
        if ended_by:
            break
    return pad
