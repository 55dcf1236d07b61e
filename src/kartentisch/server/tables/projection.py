"""Builds all that leaves the server about a table. Cards come only from a seat's own view."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TypedDict

from kartentisch.core.levels import CUSTOM, LEVELS
from kartentisch.core.values import Event, Json, View
from kartentisch.match.deal import Deal
from kartentisch.match.header import MatchHeader
from kartentisch.match.record import write_record
from kartentisch.server.tables.history import events_since, resume_cursor
from kartentisch.server.tables.messages import Latecomer, SeatState, State, Update
from kartentisch.server.tables.policy import Action, allowed_actions, policy_of, undo_target
from kartentisch.server.tables.seating import namesakes_seat
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tokens import short_code


class _Own(TypedDict):
    """The fields of `State` that differ between viewers."""

    seat: int | None
    person: int | None
    can_hint: bool
    can_undo: bool
    allowed: list[Action]
    latecomers: list[Latecomer]
    legal_moves: list[str]
    view: View | None
    guide: object


class Projection:
    """What one version of a table looks like to its viewers. Each part is built only once.

    A viewer is a person, or None for all spectators.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._policy = policy_of(table)
        self._own: dict[Person | None, _Own] = {}
        self._events: dict[tuple[int | None, int], list[Event]] = {}

    def state(self, viewer: Person | None) -> State:
        """Return the table as the viewer sees it."""
        return State.model_validate(self._public | self._own_part(viewer))

    def _own_part(self, viewer: Person | None) -> _Own:
        if viewer not in self._own:
            table, match = self._table, self._table.match
            seat = table.open_seat_of(viewer)
            view = match.view(seat) if match else None
            moves = view.legal_moves if view else ()
            self._own[viewer] = {
                "seat": seat,
                "person": viewer.id if viewer else None,
                "can_hint": self._policy.hints and seat is not None,
                "can_undo": undo_target(table, viewer) is not None,
                "allowed": allowed_actions(table, viewer),
                "latecomers": _latecomers(table, viewer),
                "legal_moves": [str(move) for move in moves],
                "view": view,
                "guide": match.game.guide(view) if match and view and moves else None,
            }
        return self._own[viewer]

    def is_cheap_update(self, since: int) -> bool:
        """Whether an update from that version covers two deals at most, and so is quick."""
        table = self._table
        point, _ = resume_cursor(table.cursors_by_version, table.last_undo_version, since)
        return table.point.deal - point.deal <= 1

    def update(self, viewer: Person | None, since: int) -> Update:
        """Return the state, with the events since that version."""
        own = self._own_part(viewer)
        deals, known_moves, reset = self._missed(since)
        if (own["seat"], since) not in self._events:
            self._events[own["seat"], since] = _events(own, deals, known_moves)
        return _update(self._public, own, self._events[own["seat"], since], reset)

    def deferred_update(self, viewer: Person | None, since: int) -> Callable[[], Update]:
        """Return a function that builds the same update in any thread, while play goes on."""
        own = self._own_part(viewer)
        public = self._public
        deals, known_moves, reset = self._missed(since)
        deals[-1:] = _private_copies(deals[-1:])  # Only the last deal can still change.
        return lambda: _update(
            public, own, _events(own, _private_copies(deals), known_moves), reset
        )

    def _missed(self, since: int) -> tuple[list[Deal], int, bool]:
        table = self._table
        point, reset = resume_cursor(table.cursors_by_version, table.last_undo_version, since)
        return table.match.deals[point.deal - 1 :] if table.match else [], point.moves, reset

    @cached_property
    def _public(self) -> dict[str, object]:
        table, match = self._table, self._table.match
        return {
            "version": table.version,
            "started": match is not None,
            "players": table.names,
            "turn": table.turn,
            "standing": match.position.standing if match else [],
            "losers": match.position.losers if match and match.is_over else [],
            "is_over": match is not None and match.is_over,
            "game": table.game,
            "rules": table.rules,
            "bots": table.bots,
            "seats": [
                SeatState(
                    name=seat.name, person=seat.person.id if seat.person else None, bot=seat.bot
                )
                for seat in table.seats
            ],
            "host": table.seat_of(table.host),
            "former_players": list(table.former_players),
            "opening": match.deals[0].opening.standing if match else [],
            "origin": table.origin,
            "prepared": table.prepared_record is not None,
            "counts": self._policy.counts_for_statistics,
            "duplicate": table.duplicate.cards if table.duplicate else None,
            "group": table.group.id if table.group else None,
            "hints": table.hints,
            "hide_points": table.hide_points,
            "rematch": table.rematch,
        }


def _latecomers(table: Table, viewer: Person | None) -> list[Latecomer]:
    """Somebody whose seat is locked waits for the next deal, just as a latecomer does."""
    promised = {seat.promised_to: index for index, seat in enumerate(table.seats)}
    waiting = [
        Latecomer(
            person=person.id,
            name=person.name,
            seat=promised.get(person),
            claims=namesakes_seat(table, person),
            code=short_code(table.id, person.id, person.joined_at)
            if viewer in (person, *table.people)
            else None,
        )
        for person in table.latecomers
    ]
    return waiting + [
        Latecomer(person=person.id, name=person.name, seat=table.seat_of(person))
        for person in table.people
        if person.is_locked
    ]


def _events(own: _Own, deals: Sequence[Deal], known_moves: int) -> list[Event]:
    return events_since(deals, known_moves, own["seat"], own["view"]) if own["view"] else []


def _update(public: Mapping[str, object], own: _Own, events: list[Event], reset: bool) -> Update:
    return Update.model_validate(
        {**public, **own, "type": "state", "events": events, "reset": reset}
    )


def _private_copies(deals: Sequence[Deal]) -> list[Deal]:
    """A deal caches its events, and two threads must not share that cache."""
    return [deal.up_to(len(deal.moves)) for deal in deals]


def record_header(table: Table) -> MatchHeader:
    """Return the match's header under the present names. A record never names a custom bot."""
    bots = [None if seat.person else seat.bot for seat in table.seats]
    levels = tuple(bot if bot is None or bot in LEVELS else CUSTOM for bot in bots)
    return table.require_match().header._replace(players=tuple(table.names), bots=levels)


def deferred_record(table: Table) -> Callable[[], Json]:
    """Return a function that writes the record of the finished deals, in any thread."""
    deals = ((deal.opening.cards, deal.moves) for deal in table.require_match().finished_deals)
    return partial(write_record, record_header(table), deals)
