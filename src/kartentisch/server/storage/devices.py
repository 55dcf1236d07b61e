"""Finds out who is asking, and leaves notices for players."""

from typing import Literal, NamedTuple

import sqlalchemy as sql

from kartentisch.server import topics
from kartentisch.server.errors import SignedOut
from kartentisch.server.storage.schema import devices, notices, players
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import key_digest, new_id

MAX_NOTICES = 20

NoticeKind = Literal[
    "new-device",
    "recognised",
    "recognised-in-group",
    "membership-moved",
    "removed-from-table",
    "removed-from-group",
]
_BY_KEY = sql.select(devices.c.id, devices.c.player).where(
    devices.c.key == sql.bindparam("key"), ~devices.c.is_shared_key
)


class Device(NamedTuple):
    """A browser that is signed in as that player. Neither id is a secret."""

    id: str
    player: str


def find_device(transaction: Transaction, key: str | None) -> Device | None:
    """Return the device that has this key, or None."""
    row = transaction.first(_BY_KEY, key=key_digest(key))
    return Device._make(row) if row else None


def authenticate(transaction: Transaction, key: str | None) -> Device:
    """Return the device that has this key, or raise `SignedOut`."""
    if device := find_device(transaction, key):
        return device
    raise SignedOut


def notify(
    transaction: Transaction, player: str, kind: NoticeKind, subject: str, device: str | None = None
) -> None:
    """Leave a notice, and drop the oldest of too many. One about a `device` takes its id."""
    row = {"id": device or new_id(), "player": player, "kind": kind, "subject": subject}
    transaction.add(notices, row | {"at": transaction.now})
    own = sql.select(notices.c.id).filter_by(player=player).order_by(notices.c.at.desc())
    old = transaction.column(own.offset(MAX_NOTICES))
    transaction.execute(notices.delete().where(notices.c.id.in_(old)))
    transaction.announce(topics.player(player))


def tell_owner(transaction: Transaction) -> None:
    """Have the owner's pages look for questions."""
    owners = sql.select(players.c.id).filter_by(is_owner=True)
    transaction.announce(*map(topics.player, transaction.column(owners)))
