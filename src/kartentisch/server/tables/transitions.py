"""How each entry of the log changes a table. Entries were checked before they were stored.

A removal, a lock and new tokens may be appended without the table at hand. So they do nothing if
their person has gone.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from kartentisch.core.game import all_rules
from kartentisch.core.levels import BOT_NAMES, LEVELS
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match.cards import read_cards
from kartentisch.match.players import (
    distinct_name,
)
from kartentisch.match.record import read_record
from kartentisch.match.state import MatchState
from kartentisch.server.errors import DamagedTable
from kartentisch.server.tables import entries
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.table import FormerPlayer, MatchCursor, Person, Seat, Table

MAX_TOKENS = 8


def replay_log(table_id: str, rows: Iterable[tuple[int, float, str]]) -> Table:
    """Build a table from its stored versions, times and entries."""
    table = Table(table_id)
    for row in rows:
        apply_stored(table, *row)
    return table


def apply_stored(table: Table, version: int, at: float, text: str) -> None:
    """Apply the next stored entry. Whatever is wrong with it raises `DamagedTable`."""
    expected = table.version + 1
    try:
        if version != expected:
            raise ValueError("the entry is missing")
        apply(table, entries.parse_entry(text), float(at))
    except Exception as error:
        raise DamagedTable(expected) from error


def apply(table: Table, entry: Entry, at: float) -> None:
    """Take the table to its next version."""
    if isinstance(entry, entries.TableCreated) != (table.version == 0):
        raise ValueError("a log begins with the entry that creates its table")
    table.version += 1
    if not isinstance(entry, entries.HintGiven):
        table.last_change_version = table.version
    before = table.point
    _change(table, entry, at)
    if entry.key:
        table.versions_by_key[entry.key] = table.version
    table.cursors_by_version.append(point := table.point)
    stand_in_changes_turn = isinstance(entry, entries.StandInChanged) and entry.seat == table.turn
    if point != before or stand_in_changes_turn:
        table.turn_since = at
    people = table.people
    if table.host not in people:
        table.host = (
            table.lasting_host if table.lasting_host in people else next(iter(people), None)
        )
    if table.lasting_host not in people:
        table.lasting_host = table.host


def _change(table: Table, entry: Entry, at: float) -> None:  # noqa: C901
    match entry:
        case entries.MovePlayed():
            _play(table, entry)
        case entries.TableCreated():
            _create(table, entry, at)
        case entries.SettingsChanged():
            _configure(table, entry)
        case entries.PersonJoined(name=name):
            person = Person(table.version, name, entry.typed_name or name, entry.tokens, at)
            _add_person(table, person, entry.seat, entry.member)
        case entries.PersonRenamed():
            person = _person(table, entry.person)
            person.name, person.typed_name = entry.name, entry.typed_name or entry.name
        case entries.TokenAdded():
            if holder := table.person_with_id(entry.person):
                kept = [] if entry.replaces else holder.tokens
                holder.tokens = [*kept, *entry.tokens][-MAX_TOKENS:]
        case entries.PersonRemoved():
            if leaver := table.person_with_id(entry.person):
                _remove(table, leaver)
        case entries.SeatLocked():
            if returner := table.person_with_id(entry.person):
                _lock(table, returner)
        case entries.HostChanged():
            table.host = None if entry.seat is None else table.seats[entry.seat].person
            table.lasting_host = table.lasting_host if entry.lent else table.host
        case entries.MatchStarted():
            _start(table, entry)
        case entries.HintGiven():
            if mover := table.seats[table.turn or 0].person:
                mover.aided_deals.add(table.point.deal)
        case entries.MovesUndone():
            _undo(table, MatchCursor(entry.deal, entry.moves))
        case entries.StandInChanged():
            seat = table.seats[entry.seat]
            seat.bot, seat.promised_to = entry.bot, seat.promised_to if entry.bot else None
            seat.bot_is_for_lock = False
        case entries.LatecomerAdmitted():
            seat = table.seats[entry.seat]
            seat.bot, seat.promised_to = seat.bot or table.bots, _person(table, entry.person)
        case entries.RematchOpened():
            table.rematch = entry.table
        case entries.CardsReleased():
            table.is_released = True
        case _:
            assert_never(entry)


def _person(table: Table, person_id: int) -> Person:
    if person := table.person_with_id(person_id):
        return person
    raise ValueError(f"nobody has the id {person_id}")


def _create(table: Table, entry: entries.TableCreated, at: float) -> None:
    table.game, table.prepared_record, table.duplicate = entry.game, entry.record, entry.duplicate
    table.group = entry.group
    table.prepared_match = _match_from(entry.record) if entry.record else None
    _configure(table, entry)
    if entry.name:
        _add_person(table, Person(1, entry.name, entry.name, entry.tokens, at), entry.seat)


def _configure(table: Table, entry: entries.TableCreated | entries.SettingsChanged) -> None:
    game = load_game(table.game)
    if entry.seats not in game.seats:
        raise ValueError(f"{game.title} cannot have {entry.seats} seats")
    table.rules = dict(all_rules(game, entry.rules))
    table.bots, table.hints, table.hide_points = entry.bots, entry.hints, entry.hide_points
    table.seats += [Seat() for _ in range(entry.seats - len(table.seats))]
    empty = [index for index, seat in enumerate(table.seats) if not seat.person]
    for index in empty[::-1][: len(table.seats) - entry.seats]:
        del table.seats[index]


def _add_person(table: Table, person: Person, seat: int | None, member: int | None = None) -> None:
    if seat is None:
        table.latecomers.append(person)
    else:
        table.seats[seat].person, table.seats[seat].member = person, member


def _remove(table: Table, person: Person) -> None:
    table.latecomers = [other for other in table.latecomers if other is not person]
    for index, seat in enumerate(table.seats):
        if seat.promised_to is person:
            seat.promised_to = None
        if seat.person is person and table.match:
            _note_former_player(table, index)
            _seat_bot(table, index, table.bots)
            seat.had_person = True
        elif seat.person is person:
            seat.person = seat.member = None


def _lock(table: Table, person: Person) -> None:
    """A daily deal stays open, since everybody may see that same hand."""
    person.tokens, index = [], table.seat_of(person)
    if index is not None and table.turn is not None and table.origin != "daily":
        seat, person.is_locked = table.seats[index], True
        seat.bot_is_for_lock |= not seat.bot
        seat.bot, seat.promised_to = seat.bot or table.bots, None


def _unlock_seats(table: Table) -> None:
    for seat in table.seats:
        if seat.person and seat.person.is_locked:
            seat.bot = None if seat.bot_is_for_lock else seat.bot
            seat.person.is_locked = seat.bot_is_for_lock = False


def _note_former_player(table: Table, index: int) -> None:
    """The deals that are over stay under the name of whoever played them."""
    seat, match = table.seats[index], table.require_match()
    last_deal = _deal_number(table) if match.is_over else _deal_number(table) - 1
    if seat.name and last_deal >= seat.first_deal:
        table.former_players.append(FormerPlayer(index, seat.name, seat.first_deal, last_deal))
    seat.first_deal = last_deal + 1


def _seat_bot(table: Table, index: int, bot: str) -> None:
    seat = table.seats[index]
    seat.person, seat.bot = None, bot
    name = BOT_NAMES[index] if bot in LEVELS else bot
    seat.bot_name = distinct_name(name, table.names_except(None))


def _start(table: Table, entry: entries.MatchStarted) -> None:
    table.match = table.prepared_match or _match_from(entry.record)
    for index, bot in enumerate(entry.bots):
        table.seats[index].first_deal = table.match.deals[0].opening.number
        if bot:
            _seat_bot(table, index, bot)


def _match_from(record: Json) -> MatchState:
    header, deals = read_record(record)
    match = MatchState(header, _never_shuffle, {})
    match.replay(deals)
    return match


def _never_shuffle(deal: int) -> bytes:
    raise ValueError(f"the log lacks the cards of deal {deal}")


def _play(table: Table, entry: entries.MovePlayed) -> None:
    match, point = table.require_match(), table.point
    if entry.cards:
        match.decks[point.deal + 1] = read_cards(match.game, len(table.seats), entry.cards)
    mover = table.seats[match.position.turn or 0]
    match.play(entry.move)
    table.had_fallback |= entry.is_fallback
    if mover.person and not mover.bot:
        mover.person.undo_targets.append(point)
    elif mover.person:
        mover.person.deals_with_stand_in.add(point.deal)
    if entry.cards or match.is_over:
        _unlock_seats(table)
    if entry.cards:
        _seat_promised_latecomers(table)
        # Free the events of the deal before the one that just ended. Sockets still need that one's.
        for deal in match.deals[-3:-2]:
            deal.forget_playback()


def _seat_promised_latecomers(table: Table) -> None:
    """A seat changes hands only between deals, so that nobody sees two hands."""
    for index, seat in enumerate(table.seats):
        if person := seat.promised_to:
            _note_former_player(table, index)
            table.latecomers.remove(person)
            table.seats[index] = Seat(person, first_deal=seat.first_deal)
            person.name = distinct_name(person.typed_name, table.names_except(person))


def _undo(table: Table, point: MatchCursor) -> None:
    seen_deals = range(point.deal, table.point.deal + 1)
    table.require_match().rewind(*point)
    table.last_undo_version = table.version
    for person in table.people:
        person.aided_deals.update(seen_deals)
        while person.undo_targets and person.undo_targets[-1] >= point:
            person.undo_targets.pop()
    # The deals from this one on will be played again, by those who sit here now.
    deal = _deal_number(table)
    table.former_players = [
        replace(player, last_deal=min(player.last_deal, deal - 1))
        for player in table.former_players
        if player.first_deal < deal
    ]
    for seat in table.seats:
        seat.first_deal = min(seat.first_deal, deal)


def _deal_number(table: Table) -> int:
    return table.require_match().deals[-1].opening.number
