"""A score pad for people who play with real cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game, Opening, Rules, Standing
from kartentisch.core.values import Event


class Pad(NamedTuple):
    """`deals` has a `deal-ended` event for each entry, up to the one that ends the match."""

    opening: Standing
    deals: tuple[Event, ...]
    leader: int  # of the next deal
    losers: tuple[int, ...]


def score(
    game: Game, rules: Rules, seats: int, first_dealer: int, entries: Sequence[Mapping[str, object]]
) -> Pad:
    """What each entry holds is the game's business."""
    start = standing = game.opening_standing(rules, seats)
    leader = (first_dealer + 1) % seats
    deals: list[Event] = []
    for number, entry in enumerate(entries, 1):
        position = game.start(Opening(number, leader, standing, game.deck, rules))
        try:
            deals.append(position.score_entry(entry))
        except BadInput as error:
            raise BadInput(error.code, f"deal {number}: {error}") from None
        leader, standing = position.next_leader, position.standing
        if position.losers:
            return Pad(start, tuple(deals), leader, position.losers)
    return Pad(start, tuple(deals), leader, ())
