"""The match at a table. Each function checks a wish, and gives the entry for it."""

from collections.abc import Collection, Sequence

from kartentisch.core.errors import IllegalMove
from kartentisch.core.values import Json
from kartentisch.match.match import Match
from kartentisch.server import seating
from kartentisch.server.refusals import Refusal, WrongMoment
from kartentisch.server.table import Person, Table


def start(
    table: Table, person: Person, bots: str | Sequence[str | None] | None, offered: Collection[str]
) -> Json:
    """Fill the empty seats, and deal."""
    seating.hosting(table, person)
    if table.match:
        raise WrongMoment("already-started", "the match has started already")
    wanted = [bots] * len(table.seats) if bots is None or isinstance(bots, str) else bots
    if len(wanted) != len(table.seats):
        raise Refusal("bad-value", f"bots needs {len(table.seats)} entries, one a seat")
    named = [table.bots if bot is None else seating.offered_bot(bot, offered) for bot in wanted]
    filling = [None if seat.person else bot for seat, bot in zip(table.seats, named, strict=True)]
    return {"kind": "start", "bots": filling, "record": table.prepared or _first_deal(table)}


def _first_deal(table: Table) -> Json:
    return Match(table.game, len(table.seats), table.rules).record()


def move(table: Table, person: Person, text: str, version: int) -> Json:
    """The turn is checked before the move is read, or the error would tell of another's cards."""
    seat, match = table.seated(person), table.started()
    _current(table, version)
    if match.is_over:
        raise IllegalMove("match-over", "the match is over")
    if seat != match.turn:
        raise Refusal("not-your-turn", "it is not your turn")
    if table.seats[seat].bot:
        raise Refusal("not-your-turn", "a bot is standing in for you; take your seat back first")
    return table.plan(text)


def undo(table: Table, person: Person, version: int) -> Json:
    """Back to the last decision of somebody who plays alone against bots."""
    table.seated(person)
    table.started()
    _current(table, version)
    if len(table.people) > 1:
        raise Refusal("not-alone", "moves can be taken back only when you play alone against bots")
    step = table.last_decision(person)
    if step is None:
        raise IllegalMove("nothing-to-undo", "there is no move of yours to take back")
    return {"kind": "undo"} | step._asdict()


def _current(table: Table, version: int) -> None:
    if version != table.version:
        raise WrongMoment("stale", "the table has changed since that version")


def rematch(table: Table, person: Person) -> list[Json]:
    """The first entries of a new table, with the same people, tokens, bots and rules."""
    table.seated(person)
    if not table.started().is_over:
        raise WrongMoment("not-over", "the match is not over")
    setting: Json = {"seats": len(table.seats), "rules": table.rules, "bots": table.bots}
    setting["hints"] = table.hints
    sitting = [seat.heir or seat.person for seat in table.seats]
    joins = [
        {"kind": "join", "seat": index, "name": player.name, "tokens": player.tokens}
        for index, player in enumerate(sitting)
        if player
    ]
    bots = [None if seat.heir or seat.person else seat.bot for seat in table.seats]
    return [
        {"kind": "create", "game": table.game} | setting,
        *joins,
        {"kind": "host", "seat": table.seat_of(table.host)},
        {"kind": "start", "bots": bots, "record": _first_deal(table)},
    ]
