"""What a seat has seen happen since some point of a match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kartentisch.core.values import Event, View
from kartentisch.match.deal import Deal, Playback
from kartentisch.server.tables.game_types import with_view
from kartentisch.server.tables.table import BEFORE_THE_DEAL, MatchCursor

MAX_MOVES_WITH_VIEWS = 60  # A client that is further behind jumps straight to the present.
MAX_DEALS_IN_FULL = 30  # This is more than a usual match has. Events take time and memory.


def events_since(
    deals: Sequence[Deal], known_moves: int, seat: int | None, current_view: View
) -> list[Event]:
    """Return the seat's events in these deals, after `known_moves` moves of the first.

    `current_view` is the view after the last event.
    """
    behind = sum(len(deal.moves) for deal in deals) - known_moves
    if behind > MAX_MOVES_WITH_VIEWS:
        return [
            with_view(current_view.game, event, None)
            for event in _events_without_views(deals, known_moves, seat)
        ]
    events = []
    for index, deal in enumerate(deals):
        first, last = 0 if index else known_moves + 1, len(deal.moves)
        # The deal's own playback has reached its last move, and cannot go back.
        playback = Playback(deal.game, deal.opening) if first < last else deal.playback()
        for count in range(first, last + 1):
            playback.catch_up(deal.moves[:count])
            is_current = deal is deals[-1] and count == last
            after = for_display(current_view if is_current else playback.view(seat))
            happened = playback.events_after(count - 1, seat)
            events += [with_view(current_view.game, event, after) for event in happened]
    return events


def _events_without_views(
    deals: Sequence[Deal], known_moves: int, seat: int | None
) -> Iterator[Event]:
    """Yield the events, but for deals that are long past only the first and the last."""
    for index, deal in enumerate(deals):
        known = BEFORE_THE_DEAL if index else known_moves
        if len(deals) - index <= MAX_DEALS_IN_FULL:
            yield from deal.playback().events_after(known, seat)
        else:
            start, end = deal.first_and_last_event(seat)
            yield from (start, end) if known == BEFORE_THE_DEAL else (end,)


def for_display(view: View) -> View:
    """Return a view without its history and legal moves, which an animation does not need."""
    return replace(view, history=(), legal_moves=())


def resume_cursor(
    points: Sequence[MatchCursor], last_undo_version: int, since: int
) -> tuple[MatchCursor, bool]:
    """Return the point of the match at version `since`, and whether the client must start over.

    It starts the running deal over if the version is unknown, or older than an undo.
    """
    if not 0 <= since < len(points) or 0 < since < last_undo_version:
        return MatchCursor(points[-1].deal, BEFORE_THE_DEAL), True
    return points[since], False
