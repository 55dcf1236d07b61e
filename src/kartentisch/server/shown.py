"""All that leaves the server about a table. Cards come only from a seat's view and events."""

from functools import lru_cache
from typing import NamedTuple

from kartentisch.core.levels import DEFAULT_LEVEL, LEVELS
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.server.hosted import BEFORE_THE_START, HostedMatch, Step
from kartentisch.server.table import Person, Table
from kartentisch.server.writing import as_text, glimpse, with_members, written

MOST_MOVES_PACED = 60  # a client further behind jumps, and needs no views on the way


class _Shown(NamedTuple):
    seat: int | None
    state: str
    view: str  # as `written` gives it


def state(table: Table, person: Person | None) -> str:
    """The table as somebody sees it, as JSON; None is a spectator."""
    return _shown(table, person, table.version).state


@lru_cache(maxsize=256)  # a move's answer repeats what the mover's socket has just got
def _shown(table: Table, person: Person | None, version: int) -> _Shown:
    seat, match = table.seat_of(person), table.match
    bare = whole = guide = "null"
    moves = "[]"
    if match:
        view = match.view(seat)
        if view.legal_moves:
            moves = as_text([*map(str, view.legal_moves)])
            guide = written(load_game(table.game).guide(view))
        bare, history = written(view), ",".join(match.written_history(seat))
        whole = with_members(bare, f'"legal_moves":{moves},"history":[{history}]')
    own = {
        "seat": seat,
        "person": person and person.id,
        "can_hint": table.hints_allowed and seat is not None,
        "can_undo": table.last_decision(person) is not None,
    }
    members = f'{as_text(own)[1:-1]},"legal_moves":{moves},"view":{whole},"guide":{guide}'
    return _Shown(seat, with_members(_shown_to_all(table, version), members), bare)


@lru_cache(maxsize=8)
def _shown_to_all(table: Table, version: int) -> str:
    match = table.match
    heirs = {each.heir: index for index, each in enumerate(table.seats)}
    return as_text(
        {
            "version": version,
            "started": match is not None,
            "players": table.names,
            "turn": match.turn if match else None,
            "standing": match.standing if match else [],
            "losers": match.losers if match else [],
            "is_over": match is not None and match.is_over,
            "game": table.game,
            "rules": table.rules,
            "bots": table.bots,
            "seats": [
                {"name": each.name, "person": each.person and each.person.id, "bot": each.bot}
                for each in table.seats
            ],
            "host": table.seat_of(table.host),
            "latecomers": [
                {"person": each.id, "name": each.name, "seat": heirs.get(each)}
                for each in table.latecomers
            ],
            "opening": match.opening_standing if match else [],
            "prepared": table.prepared is not None,
            "hints": table.hints,
            "rematch": table.rematch,
        }
    )


def update(table: Table, person: Person | None, since: int) -> str:
    """The state, with what has happened since that version."""
    known = 0 <= since <= table.version
    reset = not known or 0 < since < table.last_undo
    step = table.steps[since] if known else BEFORE_THE_START
    if reset and table.match:
        step = Step(table.match.step.deal, -1)
    now = _shown(table, person, table.version)
    news = events(table.match, now.seat, step, now.view) if table.match else "[]"
    return f'{{"type":"state",{now.state[1:-1]},"events":{news},"reset":{str(reset).lower()}}}'


def events(match: HostedMatch, seat: int | None, step: Step, present_view: str) -> str:
    """What the seat has seen since that point, each with what to show after it."""
    if match.moves_since(step) > MOST_MOVES_PACED:
        return f"[{','.join(map(written, match.events_since(step, seat)))}]"
    told = []
    for happened, view in match.story_since(step, seat):
        after = f'"after":{glimpse(written(view) if view else present_view)}'
        told += [with_members(written(event), after) for event in happened]
    return f"[{','.join(told)}]"


def record(table: Table) -> Json:
    """The finished deals, under today's names."""
    match = table.started()
    written = match.record()
    deals = written.pop("deals")[: match.finished_deals]
    bots = [None if seat.person else seat.bot for seat in table.seats]
    levels = [bot if bot is None or bot in LEVELS else DEFAULT_LEVEL for bot in bots]
    return written | {"players": table.names, "bots": levels, "deals": deals}
