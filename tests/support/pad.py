"""What the engine makes of a score pad at which nobody sits out."""

from typing import NamedTuple

from kartentisch.core.game import first_opening


class Scored(NamedTuple):
    """`deals` has a `deal-ended` event for each entry, up to the match's end."""

    initial_standing: tuple
    deals: tuple
    leader: int
    losers: tuple = ()
    deals_scored: tuple = ()
    ended_by: str | None = None


def score(game, rules, seats, first_dealer, entries, strict=True):
    opening = first_opening(game, rules, seats, (first_dealer + 1) % seats, game.deck)
    pad = Scored(opening.standing, (), opening.leader)
    for entry in entries:
        position = game.start(opening)
        deals = (*pad.deals, position.score_entry(entry, strict=strict))
        opening = opening.after(position, game.deck)
        ending = position.losers, opening.deals_scored, position.ended_by
        pad = Scored(pad.initial_standing, deals, opening.leader, *ending)
        if pad.ended_by:
            break
    return pad
