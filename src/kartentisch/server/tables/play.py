"""Moves and undo. Each function checks a request against the table, and returns its entry."""

from kartentisch.core.errors import IllegalMove
from kartentisch.core.values import Move
from kartentisch.match import shuffle
from kartentisch.match.cards import write_cards
from kartentisch.server.errors import ApiError, Conflict
from kartentisch.server.tables.entries import HintGiven, MovePlayed, MovesUndone
from kartentisch.server.tables.policy import policy_of, require, undo_target
from kartentisch.server.tables.results import seat_results
from kartentisch.server.tables.table import MatchCursor, Person, Table


def move(table: Table, person: Person, text: str, version: int) -> MovePlayed:
    """Check a person's move.

    The turn is checked before the move is read, or the error would tell of another's cards.
    """
    seat, match = table.require_seat(person), table.require_match()
    _require_version(table, version)
    if match.is_over:
        raise IllegalMove("match-over", "the match is over")
    if seat != table.turn:
        raise ApiError("not-your-turn", "it is not your turn")
    if table.seats[seat].bot:
        raise ApiError("not-your-turn", "a bot is standing in for you; take your seat back first")
    return entry_for(table, text)


def entry_for(table: Table, move: Move | str, *, is_fallback: bool = False) -> MovePlayed:
    """Check a move without making it. If it ends the deal, shuffle the cards for the next."""
    match = table.require_match()
    legal = match.read_move(move)
    entry = MovePlayed(move=str(legal))
    if is_fallback:
        entry.is_fallback = True
    position = match.deals[-1].replayed()
    position.play(legal)
    if position.turn is None and not position.losers:
        number = len(match.deals) + 1
        kept = match.decks.get(number) if policy_of(table).reuses_decks else None
        deck = kept or shuffle.shuffled(match.game.deck, shuffle.new_key(None), number)
        entry.cards = write_cards(match.game, len(table.seats), deck)
    elif position.turn is None:
        entry.results = seat_results(table, position, is_fallback)
    return entry


def note_hint(point: MatchCursor, table: Table) -> HintGiven | None:
    """Note a hint for that position, unless the match has left it or the deal is aided already."""
    person = table.seats[table.turn].person if table.turn is not None else None
    is_news = person and table.point == point and point.deal not in person.aided_deals
    return HintGiven() if is_news else None


def undo(table: Table, person: Person, version: int) -> MovesUndone:
    """Go back to the person's last decision."""
    table.require_seat(person)
    table.require_match()
    _require_version(table, version)
    require(table, not (table.duplicate or table.group))
    if not policy_of(table).undo:
        raise ApiError("not-alone", "moves can be taken back only when you play alone against bots")
    point = undo_target(table, person)
    if point is None:
        raise IllegalMove("nothing-to-undo", "there is no move of yours to take back")
    return MovesUndone(deal=point.deal, moves=point.moves)


def _require_version(table: Table, version: int) -> None:
    if not table.last_change_version <= version <= table.version:
        raise Conflict("stale", "the table has changed since that version")
