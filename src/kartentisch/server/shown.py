"""All that leaves the server about a table. Cards come only from a seat's view and events."""

from dataclasses import replace
from functools import lru_cache

from kartentisch.core.levels import DEFAULT_LEVEL, LEVELS
from kartentisch.core.values import Event, Json, View, as_json
from kartentisch.games import load_game
from kartentisch.server.hosted import BEFORE_THE_START, HostedMatch, Step
from kartentisch.server.table import Person, Table

MOST_MOVES_PACED = 60  # a client further behind jumps, and needs no views on the way


def state(table: Table, person: Person | None) -> Json:
    """The table as somebody sees it; None is a spectator."""
    seat = table.seat_of(person)
    view = table.match.view(seat) if table.match else None
    seen = _view_as_json(view) if view else None
    heirs = {each.heir: index for index, each in enumerate(table.seats)}
    return {
        "version": table.version,
        "started": view is not None,
        "players": table.names,
        "seat": seat,
        "turn": view.turn if view else None,
        "legal_moves": seen["legal_moves"] if seen else [],
        "standing": view.standing if view else [],
        "losers": view.losers if view else [],
        "is_over": view is not None and view.turn is None,
        "view": seen,
        "guide": as_json(load_game(table.game).guide(view)) if view and view.legal_moves else None,
        "game": table.game,
        "rules": table.rules,
        "bots": table.bots,
        "seats": [
            {"name": each.name, "person": each.person and each.person.id, "bot": each.bot}
            for each in table.seats
        ],
        "person": person and person.id,
        "host": table.seat_of(table.host),
        "latecomers": [
            {"person": each.id, "name": each.name, "seat": heirs.get(each)}
            for each in table.latecomers
        ],
        "opening": table.match.opening_standing if table.match else [],
        "prepared": table.prepared is not None,
        "hints": table.hints,
        "can_hint": table.hints_allowed and seat is not None,
        "can_undo": table.last_decision(person) is not None,
        "rematch": table.rematch,
    }


def update(table: Table, person: Person | None, since: int) -> Json:
    """The state, with what has happened since that version."""
    known = 0 <= since <= table.version
    reset = not known or 0 < since < table.last_undo
    step = table.steps[since] if known else BEFORE_THE_START
    if reset and table.match:
        step = Step(table.match.step.deal, -1)
    news = events(table.match, table.seat_of(person), step) if table.match else []
    return {"type": "state"} | state(table, person) | {"events": news, "reset": reset}


def events(match: HostedMatch, seat: int | None, step: Step) -> list[Json]:
    """What the seat has seen since that point, each with what to show after it."""
    if match.moves_since(step) > MOST_MOVES_PACED:
        return [_event_as_json(event) for event in match.events_since(step, seat)]
    told = []
    for happened, view in match.story_since(step, seat):
        after = glimpse(view)
        told += [_event_as_json(event) | {"after": after} for event in happened]
    return told


def glimpse(view: View) -> Json:
    """A view that is only to be looked at."""
    return replace(view, history=(), legal_moves=()).to_json()


def _view_as_json(view: View) -> Json:
    return replace(view, history=()).to_json() | {"history": [*map(_event_as_json, view.history)]}


@lru_cache(maxsize=20_000)
def _event_as_json(event: Event) -> Json:
    """Each message repeats the deal's history."""
    return event.to_json()


def record(table: Table) -> Json:
    """The finished deals, under today's names."""
    match = table.started()
    written = match.record()
    deals = written.pop("deals")[: match.finished_deals]
    bots = [None if seat.person else seat.bot for seat in table.seats]
    levels = [bot if bot is None or bot in LEVELS else DEFAULT_LEVEL for bot in bots]
    return written | {"players": table.names, "bots": levels, "deals": deals}
