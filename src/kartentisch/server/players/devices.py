"""How a browser becomes one of a player's devices, and stops being one."""

import sqlalchemy as sql
from pydantic import BaseModel

from kartentisch.server import topics
from kartentisch.server.errors import Conflict, Malformed, NotFound
from kartentisch.server.live import seats
from kartentisch.server.storage import schema
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.devices import Device, find_device, notify
from kartentisch.server.storage.schema import devices, players, sign_in_links, void_keys
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.entries import TokenAdded
from kartentisch.server.tables.seating import visible_name
from kartentisch.server.tokens import SECRET, key_digest, new_id, new_token

MAX_DEVICES = 50
LINK_SECONDS = 10 * 60


class LinkTarget(BaseModel):
    """Whom a sign-in link leads to. The owner's leads to no `player` while there is no owner."""

    player: str | None
    name: str
    is_for_owner: bool


def new_player(transaction: Transaction) -> str:
    """Store a player without a name, and return their id."""
    row = {"id": (player := new_id()), "name": "", "name_key": "", "at": transaction.now}
    transaction.add(players, row)
    return player


def add_device(transaction: Transaction, player: str, key: str | None, label: str) -> Device:
    """Make the browser with this key one of the player's devices, and tell their others."""
    stored = key_digest(key)
    if not SECRET.fullmatch(key or "") or transaction.count(devices.c.key == stored):
        raise Malformed("malformed", "a new device's key is 48 random hexadecimal digits")
    device, label = Device(new_id(), player), visible_name(label)
    if transaction.count(devices.c.player == player):
        notify(transaction, player, "new-device", label, device.id)
    row = {"key": stored, "label": label, "seen_at": transaction.now}
    transaction.add(devices, row | device._asdict())
    drop_oldest_devices(transaction, player)
    return device


def drop_oldest_devices(transaction: Transaction, player: str) -> None:
    """Sign out the devices that have been away longest, if the player has too many."""
    own = sql.select(devices.c.id).filter_by(player=player).order_by(devices.c.seen_at.desc())
    for device in transaction.column(own.offset(MAX_DEVICES)):
        _drop(transaction, device)


def sign_out(transaction: Transaction, player: str, device_id: str) -> None:
    """Void a device's key, and all that it may have seen: the player's links and a shared key."""
    if transaction.count(devices.c.id == device_id, devices.c.player == player):
        _drop(transaction, device_id)
        _drop_shared_keys(transaction, player)
        transaction.execute(sign_in_links.delete().filter_by(player=player))


def _drop_shared_keys(transaction: Transaction, player: str) -> None:
    shared = sql.select(devices.c.id).filter_by(player=player, is_shared_key=True)
    for device in transaction.column(shared):
        _drop(transaction, device)


def _drop(transaction: Transaction, device_id: str) -> None:
    """Delete a device. Its guests leave their tables."""
    row = transaction.first(devices.select().filter_by(id=device_id))
    seats.vacate(transaction, schema.seats.c.guest_of == device_id)
    transaction.execute(devices.delete().filter_by(id=device_id))
    transaction.announce(topics.player(row.player), topics.access(row.player))
    if row.is_shared_key:
        transaction.add(void_keys, {"key": row.key})
        # A browser that has not traded this key still holds the tokens of the player's seats.
        bound = schema.seats.select().filter_by(player=row.player, is_gone=False)
        for seat in transaction.rows(bound.order_by(schema.seats.c.table_id)):
            void = TokenAdded(person=seat.person, tokens=[], replaces=True)
            seats.append_unchecked(transaction, seat.table_id, void)


def absorb(transaction: Transaction, kept: Device, other: Device) -> None:
    """Keep one of the two keys that a browser has for the same player. Its guests stay seated."""
    if other.id != kept.id:
        guests = schema.seats.update().filter_by(guest_of=other.id)
        transaction.execute(guests.values(guest_of=kept.id))
        transaction.execute(devices.delete().filter_by(id=other.id))
        transaction.execute(schema.notices.delete().filter_by(id=other.id))
        transaction.announce(topics.player(kept.player), topics.access(kept.player))


def trade_shared_key(transaction: Transaction, old_key: str, key: str | None, label: str) -> Device:
    """Give a browser of release 0.1 a key of its own, in place of a shared one."""
    if transaction.count(void_keys.c.key == key_digest(old_key)):
        raise Conflict("player-gone", "this browser has been signed out, or its player deleted")
    shared = sql.select(devices.c.player).filter_by(key=key_digest(old_key), is_shared_key=True)
    (player,) = transaction.column(shared) or [new_player(transaction)]
    return add_device(transaction, player, key, label)


def new_link(transaction: Transaction, player: str | None, *, to_keep: bool = False) -> str:
    """Return the code of a sign-in link for the player, or with None for the owner.

    It voids the player's last link of the same kind.
    """
    code, expires = new_token(), sign_in_links.c.expires_at
    same_kind = expires.is_(None) if to_keep else expires.is_not(None)
    void = (sign_in_links.c.player == player) & same_kind if player else sql.false()
    transaction.execute(sign_in_links.delete().where(void | (expires < transaction.now)))
    expires_at = None if to_keep else transaction.now + LINK_SECONDS
    row = {"code": key_digest(code), "player": player, "expires_at": expires_at}
    transaction.add(sign_in_links, row)
    if player:
        transaction.announce(topics.player(player))
    return code


def renew_kept_link(transaction: Transaction, player: str) -> str:
    """Return a new link to keep. A shared key goes too, since it was the link that people kept."""
    _drop_shared_keys(transaction, player)
    return new_link(transaction, player, to_keep=True)


def link_target(transaction: Transaction, code: str) -> LinkTarget:
    """Return whom the link leads to, or refuse one that is used up or too old."""
    link = transaction.first(sign_in_links.select().filter_by(code=key_digest(code)))
    if not link or (link.expires_at is not None and link.expires_at < transaction.now):
        raise NotFound("dead-link", "this link has been used, or is too old")
    wanted = players.c.id == link.player if link.player else players.c.is_owner
    row = transaction.first(players.select().where(wanted))
    return LinkTarget(
        player=row and row.id, name=row.name if row else "", is_for_owner=not link.player
    )


def sign_in(
    transaction: Transaction, code: str, present_key: str | None, new_key: str, label: str
) -> tuple[str, bool]:
    """Follow a link. Return its player, and whether the browser now has them under the new key.

    The browser's present player is left as they are. If there is no owner yet, the owner's link
    makes that player the owner.
    """
    if repeated := find_device(transaction, new_key):
        return repeated.player, True
    target, present = link_target(transaction, code), find_device(transaction, present_key)
    player = target.player or (present.player if present else new_player(transaction))
    is_new = present is None or present.player != player
    if is_new or target.is_for_owner:
        transaction.execute(sign_in_links.delete().filter_by(code=key_digest(code)))
    if target.is_for_owner:
        transaction.execute(players.update().filter_by(id=player).values(is_owner=True))
        transaction.execute(schema.claims.delete().filter_by(player=player, group_id=None))
    if is_new:
        add_device(transaction, player, new_key, label)
    transaction.announce(topics.player(player))
    return player, is_new


async def note_seen(database: Database, device: Device, now: float) -> None:
    """Record that the device's socket has connected."""
    seen = devices.update().filter_by(id=device.id).values(seen_at=now)
    await database.write(lambda connection: connection.execute(seen))
