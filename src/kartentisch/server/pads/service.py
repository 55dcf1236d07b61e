"""Reads and writes pads. A player's own is their word; a group's is checked, since it counts."""

from typing import Any

from pydantic import BaseModel

from kartentisch.games import game_name
from kartentisch.server import sheets, topics
from kartentisch.server.context import KeyedRequest, Time
from kartentisch.server.errors import Forbidden, NotFound, TooMany
from kartentisch.server.groups import pads as group_pads
from kartentisch.server.groups import queries
from kartentisch.server.groups.change import changing
from kartentisch.server.sheets import Sheet
from kartentisch.server.storage.schema import pads
from kartentisch.server.storage.transaction import Transaction

MAX_PADS = 2000
MAX_PADS_EVER = 20_000  # A deleted pad leaves a row, by which the player's other devices know.


class PadTable(BaseModel):
    """The table of a group's evening at which a pad is written. Typed totals outrank its deals."""

    group: str
    group_name: str
    day: str
    round: int
    table: int
    has_totals: bool = False


class Pad(BaseModel):
    """A pad. It has no `sheet` once it is deleted."""

    id: str
    version: int
    begun_at: float
    sheet: Sheet | None
    imported: bool
    table: PadTable | None = None
    can_write: bool = True


class PadChange(KeyedRequest):
    """A phone's `sheet`. Its `base` is the one that it last had from the server, as `version`."""

    base: Sheet | None
    version: int = 0
    sheet: Sheet
    begun_at: Time = 0


class ListedPad(BaseModel):
    """One of the player's own pads. A device reads it again when its version has changed."""

    id: str
    version: int
    is_deleted: bool


def _pad(row: Any) -> Pad:
    sheet = Sheet.model_validate_json(row.sheet) if row.sheet else None
    return Pad.model_validate({**row._mapping, "sheet": sheet})


def _key(player: str, pad_id: str) -> dict[str, object]:
    group_id, is_groups, number = pad_id.partition("-")
    return (
        {"group_id": group_id, "number": int(number)}
        if is_groups
        else {"player": player, "id": pad_id}
    )


def list_pads(transaction: Transaction, player: str) -> list[ListedPad]:
    """Return the player's own pads, the latest first."""
    own = pads.select().with_only_columns(pads.c.id, pads.c.version, pads.c.sheet.is_(None))
    rows = transaction.rows(own.filter_by(player=player).order_by(pads.c.begun_at.desc()))
    return [ListedPad(id=each, version=version, is_deleted=gone) for each, version, gone in rows]


def own_pads(transaction: Transaction, player: str) -> list[Pad]:
    """Return the player's own pads that are not deleted, the oldest first."""
    own = pads.select().filter_by(player=player).where(pads.c.sheet.is_not(None))
    return [_pad(row) for row in transaction.rows(own.order_by(pads.c.begun_at))]


def read(transaction: Transaction, player: str, pad_id: str) -> Pad:
    """Return one of the player's pads, or one of a group of theirs."""
    key = _key(player, pad_id)
    if "group_id" in key:
        member = queries.membership(transaction, str(key["group_id"]), player)
    if not (row := transaction.first(pads.select().filter_by(**key))):
        raise NotFound("no-such-pad", "there is no such score pad")
    pad = _pad(row)
    if row.group_id and pad.sheet:
        group = queries.read_group(transaction, row.group_id)
        match = queries.find_match(transaction, group.id, row.number)
        pad.sheet = group_pads.sheet_of(group, match, pad.sheet.deals)
        pad.can_write = group_pads.may_write(group, match, member)
        place = {"day": match.day, "round": match.round, "table": match.table_number}
        whose = {"group": group.id, "group_name": group.name}
        pad.table = PadTable.model_validate(place | whose | {"has_totals": bool(match.totals)})
    return pad


def write(transaction: Transaction, player: str, pad_id: str, sent: PadChange) -> list[int]:
    """Merge a phone's changes into a pad, and return the lines on which they clash.

    A player's own pad is made if it is missing, and comes back if it was deleted meanwhile.
    """
    key = _key(player, pad_id)
    if "player" in key and add(transaction, player, pad_id, sent.sheet, sent.begun_at):
        return []
    pad = read(transaction, player, pad_id)
    assert pad.sheet is not None
    # After a backup has been restored, the deals that it lacks must not count as deleted.
    base = sent.base if sent.version <= pad.version else None
    merged, clashes = sheets.merge(base, sent.sheet, pad.sheet)
    if merged == pad.sheet:
        return clashes
    if not pad.can_write:
        raise Forbidden("not-your-pad", "only an organiser can change this pad")
    if pad.table:
        with changing(transaction, pad.table.group) as change:
            group_pads.score(change, change.match(int(str(key["number"]))), merged)
        merged = group_pads.without_names(merged)
    _store(transaction, key, sheet=merged.model_dump_json())
    return clashes


def add(
    transaction: Transaction,
    player: str,
    pad_id: str,
    sheet: Sheet,
    begun_at: float,
    *,
    imported: bool = False,
) -> bool:
    """Give the player this pad and return True, unless they have it and it is not deleted."""
    key = _key(player, pad_id)
    stored = transaction.first(pads.select().filter_by(**key))
    if stored and stored.sheet:
        return False
    own = pads.c.player == player
    if (
        transaction.count(own, pads.c.sheet.is_not(None)) >= MAX_PADS
        or transaction.count(own) >= MAX_PADS_EVER
    ):
        raise TooMany("too-many-pads", f"a player can have {MAX_PADS} pads", limit=MAX_PADS)
    sheet.game = game_name(sheet.game)
    transaction.add(pads, key | {"version": 0, "begun_at": begun_at})
    _store(transaction, key, sheet=sheet.model_dump_json(), imported=imported)
    return True


def delete(transaction: Transaction, player: str, pad_id: str) -> None:
    """Delete one of the player's own pads, if there is such a one."""
    _store(transaction, {"player": player, "id": pad_id}, sheet=None)


def _store(transaction: Transaction, key: dict[str, object], **values: object) -> None:
    transaction.execute(pads.update().filter_by(**key).values(version=pads.c.version + 1, **values))
    if "player" in key:
        transaction.announce(topics.player(str(key["player"])))
