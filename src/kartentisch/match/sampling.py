"""A whole match that fits one seat's view or notes, for bots that search."""

from collections.abc import Mapping

from kartentisch.core.errors import BadInput
from kartentisch.core.game import running_opening
from kartentisch.core.text import quoted
from kartentisch.core.values import View
from kartentisch.games import load_game
from kartentisch.match import shuffle
from kartentisch.match.deal import Deal
from kartentisch.match.header import MatchHeader
from kartentisch.match.match import Match
from kartentisch.match.players import default_names
from kartentisch.match.reconstruction import fitting_deal
from kartentisch.match.state import MatchState
from kartentisch.match.unknown_cards import sample_record
from kartentisch.search.determinization import sample_deal
from kartentisch.search.likely_deals import likely_deal


def sample(
    view: View | Mapping[str, object], seed: int | None = None, beliefs: bool = False
) -> Match:
    """Return a match whose running deal fits the view, with the unseen cards dealt at random.

    Every deal that fits is as likely as a shuffle makes it, however the others have played.
    With `beliefs`, it is as likely as `expert` thinks it.
    A record that leaves cards out may stand in for the view. Every card that it gives is kept.
    """
    if not isinstance(view, View):
        if beliefs:
            raise BadInput("bad-value", f"beliefs=True needs a seat's view, not {quoted(view)}")
        if isinstance(view, Mapping):
            return Match._from_state(sample_record(view, shuffle.new_key(seed)))
        raise BadInput(
            "bad-value", f"sample needs match.view(seat) or a record, not {quoted(view)}"
        )
    game, key = load_game(view.game), shuffle.new_key(seed)
    bits = shuffle.compiled_seed(key)
    cards, moves, struct = (likely_deal if beliefs else sample_deal)(view, bits)
    if view.turn is None:  # The view's standing is that after the deal.
        opening = fitting_deal(game, view.to_json()).opening._replace(cards=cards)
        position = Deal(game, opening, moves).replayed()
    else:
        opening = running_opening(view, cards)
        position = game.start(opening)
        position.buffer[:] = struct  # This is quicker than making the moves again.
        position.refresh()
    header = MatchHeader.from_opening(view.game, default_names(len(view.standing)), opening)
    state = MatchState(header, shuffle.seeded_decks(game.deck, key), {1: cards})
    state.resume(Deal(game, opening, moves), position)
    if view.turn is None and not view.losers:
        state.deal_next()
    return Match._from_state(state)
