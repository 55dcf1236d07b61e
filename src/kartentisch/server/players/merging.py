"""Makes two players one, either at their own wish or because the owner has vouched for it."""

from collections.abc import Collection

import sqlalchemy as sql

from kartentisch.server import topics
from kartentisch.server.daily.queries import merge_attempts
from kartentisch.server.errors import Conflict, NotFound
from kartentisch.server.groups.identity import merge_players
from kartentisch.server.live import seats
from kartentisch.server.players.devices import absorb, drop_oldest_devices
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import Device, find_device, notify, tell_owner
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import new_id

# Where both players have a row with the same values in these columns, the kept player's stays.
_OWNED = {
    schema.devices: ("id",),
    schema.sign_in_links: ("code",),
    schema.seats: ("table_id", "person"),
    schema.results: ("table_id",),
    schema.imported_results: ("table_id",),
    schema.reviewed_deals: ("table_id", "number"),
    schema.puzzles: ("id",),
    schema.pads: ("id",),
}


def merge_own(
    other_key: str, shown: Collection[str], transaction: Transaction, device: Device
) -> None:
    """Merge two players of one browser, if their devices are still those that were `shown`."""
    # `SignedOut` would tell the browser that its own key is void.
    if not (other := find_device(transaction, other_key)):
        raise NotFound("no-such-player", "the other key is no device's")
    if other.player != device.player:
        both = schema.devices.c.player.in_([device.player, other.player])
        if {*transaction.column(sql.select(schema.devices.c.id).where(both))} != {*shown}:
            raise Conflict("stale", "the devices that would gain access have changed")
        merge(transaction, device.player, other.player)
    absorb(transaction, device, other)


def merge(transaction: Transaction, kept: str, other: str) -> None:
    """Give the kept player all that is the other's, devices included, and delete the other."""
    _leave_common_tables(transaction, kept, other)
    transaction.execute(schema.notices.delete().filter_by(player=other))  # Their ids are needed.
    for device in transaction.rows(schema.devices.select().filter_by(player=other)):
        notify(transaction, kept, "new-device", device.label, device.id)
    _rename_clashing_pads(transaction, kept, other)
    for table, key in _OWNED.items():
        own = table.alias()
        clashes = sql.exists().where(own.c.player == kept, *(own.c[n] == table.c[n] for n in key))
        transaction.execute(
            table.update().filter_by(player=other).where(~clashes).values(player=kept)
        )
    merge_attempts(transaction, kept, other)
    merge_players(transaction, kept, other)

    players = schema.players
    first, second = (
        transaction.first(players.select().filter_by(id=each)) for each in (kept, other)
    )
    named = first if first.name else second
    joint = {"name": named.name, "name_key": named.name_key}
    # Where the two have played against each other, the kept player is not their own friend.
    transaction.execute(schema.results.update().filter_by(player=other).values(name=None))
    transaction.execute(players.delete().filter_by(id=other))
    update = players.update().filter_by(id=kept)
    transaction.execute(update.values(is_owner=first.is_owner or second.is_owner, **joint))
    drop_oldest_devices(transaction, kept)
    transaction.announce(
        topics.player(kept), topics.matches(kept), topics.access(other), topics.DAILY
    )
    tell_owner(transaction)


def _leave_common_tables(transaction: Transaction, kept: str, other: str) -> None:
    """A player is one person at a table. The merge is refused if that would show two hands."""
    bound = schema.seats
    tables = (
        sql.select(bound.c.table_id).filter_by(player=each).where(seats.IS_OWN)
        for each in (kept, other)
    )
    for table_id in transaction.column(sql.intersect(*tables)):
        first, second = (seats.own_person(transaction, each, table_id) for each in (kept, other))
        seated = seats.ever_seated(transaction, table_id) or set()
        is_over = transaction.count(schema.results.c.table_id == table_id)
        is_running = not is_over and any(seats.entries_of_kind(transaction, table_id, "start"))
        if is_running and {first, second} <= seated:
            raise Conflict(
                "both-playing", "both sit at one running table; try again after the match"
            )
        leaver = second if first in seated else first
        seats.vacate(transaction, bound.c.table_id == table_id, bound.c.person == leaver)


def _rename_clashing_pads(transaction: Transaction, kept: str, other: str) -> None:
    """Two copies of an imported pad may have gone on differently, and then both stay."""
    pads = schema.pads
    own = dict(transaction.rows(sql.select(pads.c.id, pads.c.sheet).filter_by(player=kept)))
    for pad in transaction.rows(pads.select().filter_by(player=other)):
        if pad.sheet and own.get(pad.id, pad.sheet) != pad.sheet:
            transaction.execute(
                pads.update().filter_by(player=other, id=pad.id).values(id=new_id())
            )
