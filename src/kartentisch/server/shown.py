"""All that leaves the server about a table. Cards come only from a seat's view and events."""

from functools import lru_cache

from kartentisch.core.levels import DEFAULT_LEVEL, LEVELS
from kartentisch.core.values import Json, View, as_json
from kartentisch.games import load_game
from kartentisch.server.hosted import BEFORE_THE_START, HostedMatch, Step
from kartentisch.server.table import Person, Table

MOST_MOVES_PACED = 60  # a client further behind jumps, and needs no views on the way
_ONLY_TO_LOOK_AT: Json = {"history": [], "legal_moves": []}


def state(table: Table, person: Person | None) -> Json:
    """The table as somebody sees it; None is a spectator. It is shared, so do not change it."""
    return _state(table, person, table.version)


@lru_cache(maxsize=256)  # a move's answer repeats what the mover's socket has just got
def _state(table: Table, person: Person | None, version: int) -> Json:
    seat, view, seen = table.seat_of(person), None, None
    if table.match:
        view = table.match.view(seat)
        seen = _without_history(view) | {"history": table.match.history_as_json(seat)}
    heirs = {each.heir: index for index, each in enumerate(table.seats)}
    return {
        "version": version,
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
    now = state(table, person)
    news = events(table.match, now["seat"], step, now["view"]) if table.match else []
    return {"type": "state", **now, "events": news, "reset": reset}


def events(match: HostedMatch, seat: int | None, step: Step, present_view: Json) -> list[Json]:
    """What the seat has seen since that point, each with what to show after it."""
    if match.moves_since(step) > MOST_MOVES_PACED:
        return [event.to_json() for event in match.events_since(step, seat)]
    told = []
    for happened, view in match.story_since(step, seat):
        after = glimpse(view) if view else present_view | _ONLY_TO_LOOK_AT
        told += [event.to_json() | {"after": after} for event in happened]
    return told


def glimpse(view: View) -> Json:
    """A view that is only to be looked at."""
    return _without_history(view) | _ONLY_TO_LOOK_AT


def _without_history(view: View) -> Json:
    return {name: as_json(getattr(view, name)) for name in view.__match_args__ if name != "history"}


def record(table: Table) -> Json:
    """The finished deals, under today's names."""
    match = table.started()
    written = match.record()
    deals = written.pop("deals")[: match.finished_deals]
    bots = [None if seat.person else seat.bot for seat in table.seats]
    levels = [bot if bot is None or bot in LEVELS else DEFAULT_LEVEL for bot in bots]
    return written | {"players": table.names, "bots": levels, "deals": deals}
