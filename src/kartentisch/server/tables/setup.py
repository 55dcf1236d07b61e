"""Making a table, setting it up and starting it. Each function returns the entry to store."""

from collections.abc import Collection, Mapping, Sequence

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.game import all_rules
from kartentisch.core.levels import DEFAULT_LEVEL
from kartentisch.core.text import listed, lookup_key, quoted
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match.header import rule_overrides
from kartentisch.match.match import Match
from kartentisch.match.players import (
    distinct_name,
    player_names,
)
from kartentisch.server.errors import ApiError, Conflict
from kartentisch.server.tables import entries
from kartentisch.server.tables.host import require_host
from kartentisch.server.tables.policy import policy_of, require
from kartentisch.server.tables.seating import digests, visible_name
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tokens import new_id


def create(
    *,
    game: str,
    seats: int,
    rules: Mapping[str, int] | None,
    bots: str | None,
    record: Json | None,
    seat: int,
    name: str,
    token: str | None,
    offered: Collection[str],
) -> entries.TableCreated:
    """Make a table, with its host in that seat. A record is replayed, which can take long."""
    found = load_game(game)
    seats = len(player_names(found, seats))
    named = rule_overrides(found, rules)
    level = DEFAULT_LEVEL if bots is None else offered_bot(bots, offered)
    if record is not None:
        record = Match.from_record(record).record()
        recorded = dict(all_rules(found, record.get("rules", {})))
        for what, agrees in (
            ("game", record["game"] == found.name),
            ("number of seats", len(record["players"]) == seats),
            ("house rules", named.items() <= recorded.items()),
        ):
            if not agrees:
                raise ApiError("record-disagrees", f"the record and the table differ in the {what}")
        named = recorded
    entry = entries.TableCreated(
        game=found.name,
        seats=seats,
        rules=dict(all_rules(found, named)),
        bots=level,
        seat=whole_number(seat, "the seat", range(seats)),
        name=visible_name(name),
        tokens=digests(token),
    )
    if record is not None:
        entry.record = record
    return entry


def change_settings(
    table: Table,
    person: Person,
    *,
    seats: int | None,
    rules: Mapping[str, int] | None,
    bots: str | None,
    hints: bool | None,
    hide_points: bool | None,
    offered: Collection[str],
) -> entries.SettingsChanged:
    """Change the settings that are not None. Seats and house rules are final once dealt."""
    require_host(table, person)
    require(table, policy_of(table).changes)
    game = load_game(table.game)
    seats = len(table.seats) if seats is None else len(player_names(game, seats))
    all_rules = table.rules | rule_overrides(game, rules)
    if (seats, all_rules) != (len(table.seats), table.rules):
        if table.match:
            raise Conflict("already-started", "seats and house rules cannot change after the start")
        if table.prepared_record:
            raise ApiError("record-disagrees", "the prepared cards fix seats and house rules")
    if seats < (people := len(table.people)):
        raise ApiError("seats-taken", f"{people} people are seated already", people=people)
    return entries.SettingsChanged(
        seats=seats,
        rules=all_rules,
        bots=table.bots if bots is None else offered_bot(bots, offered),
        hints=table.hints if hints is None else hints,
        hide_points=table.hide_points if hide_points is None else hide_points,
    )


def start(
    table: Table, person: Person, bots: str | Sequence[str | None] | None, offered: Collection[str]
) -> entries.MatchStarted:
    """Fill the empty seats with bots, and deal."""
    require_host(table, person)
    if table.match:
        raise Conflict("already-started", "the match has started already")
    wanted = [bots] * len(table.seats) if bots is None or isinstance(bots, str) else bots
    if len(wanted) != len(table.seats):
        message = f"bots needs {len(table.seats)} entries, one for each seat"
        raise ApiError("bad-value", message, seats=len(table.seats))
    named = [table.bots if bot is None else offered_bot(bot, offered) for bot in wanted]
    filling = [None if seat.person else bot for seat, bot in zip(table.seats, named, strict=True)]
    return entries.MatchStarted(bots=filling, record=table.prepared_record or _first_deal(table))


def open_rematch(table: Table, person: Person) -> entries.RematchOpened | None:
    """Open a table with the same people, tokens, bots and rules, unless there is one already."""
    table.require_seat(person)
    require(table, policy_of(table).rematch)
    if not table.require_match().is_over:
        raise Conflict("not-over", "the match is not over")
    if table.rematch:
        return None
    players = [seat.promised_to or seat.person for seat in table.seats]
    bots = [None if player else seat.bot for player, seat in zip(players, table.seats, strict=True)]
    places: list[tuple[int | None, Person | None]] = [*enumerate(players)]
    places += [(None, latecomer) for latecomer in table.unadmitted_latecomers]
    first_entries: list[entries.BaseEntry] = [
        entries.TableCreated(
            game=table.game,
            seats=len(players),
            rules=table.rules,
            bots=table.bots,
            hints=table.hints,
            hide_points=table.hide_points,
        )
    ]
    names: list[str] = []
    new_ids = {}
    for seat, each in places:
        if each:
            new_ids[each.id] = len(first_entries) + 1
            names.append(distinct_name(each.typed_name, names))
            first_entries.append(
                entries.PersonJoined(
                    seat=seat, name=names[-1], typed_name=each.typed_name, tokens=each.tokens
                )
            )
    host = table.lasting_host if table.lasting_host in players else table.host
    first_entries.append(entries.HostChanged(seat=table.seat_of(host)))
    first_entries.append(entries.MatchStarted(bots=bots, record=_first_deal(table)))
    return entries.RematchOpened(table=new_id(), first_entries=first_entries, new_ids=new_ids)


def _first_deal(table: Table) -> Json:
    return Match(table.game, len(table.seats), table.rules).record()


def offered_bot(typed: str, offered: Collection[str]) -> str:
    """A request can only name a bot that the operator has chosen to offer."""
    for name in offered:
        if lookup_key(name) == lookup_key(typed):
            return name
    raise BadInput("unknown-bot", f"{quoted(typed)} is not a bot here; try {listed(offered, 'or')}")
