"""What a device is told of its player."""

import sqlalchemy as sql
from pydantic import BaseModel

from kartentisch.server.groups.models import MemberStatus, Terms
from kartentisch.server.players import vouching
from kartentisch.server.players.vouching import Claim
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import Device, NoticeKind
from kartentisch.server.storage.schema import evenings, groups, imported_results, members, results
from kartentisch.server.storage.transaction import Transaction


class ListedDevice(BaseModel):
    """A device. One that `is_shared_key` stands for all browsers that last saw release 0.1."""

    id: str
    label: str
    seen_at: float
    is_shared_key: bool


class Notice(BaseModel):
    """Something that has happened to the player. Its `subject` is a label, a name or a game."""

    id: str
    kind: NoticeKind
    subject: str


class ListedGroup(BaseModel):
    """A group that the player is in, or is waiting to be let into, with their name there."""

    id: str
    name: str
    game: str
    own_name: str
    status: MemberStatus
    has_evening: bool


class Profile(BaseModel):
    """A player, who may have no name. Others answer their `claims`, and they the `questions`."""

    id: str
    name: str
    is_owner: bool
    device: str
    devices: list[ListedDevice]
    has_kept_link: bool
    groups: list[ListedGroup]
    notices: list[Notice]
    claims: list[Claim]
    questions: list[Claim]


class Wins(BaseModel):
    """A player's matches of one game against one level, or against people if that is empty.

    `aided` matches are in neither `won` nor `played`. So many of all these were `imported`.
    """

    game: str
    against: str
    won: int
    played: int
    aided: int
    imported: int


def profile(transaction: Transaction, device: Device) -> Profile:
    """Return the device's player."""
    player, links = device.player, schema.sign_in_links.c
    devices = schema.devices.select().filter_by(player=player)
    return Profile(
        **transaction.first(schema.players.select().filter_by(id=player))._mapping,
        device=device.id,
        devices=[
            ListedDevice.model_validate(row._mapping)
            for row in transaction.rows(devices.order_by(schema.devices.c.seen_at.desc()))
        ],
        has_kept_link=bool(transaction.count(links.player == player, links.expires_at.is_(None))),
        groups=groups_of(transaction, player),
        notices=_notices(transaction, device),
        claims=vouching.own_claims(transaction, player),
        questions=vouching.questions_for(transaction, player),
    )


def _notices(transaction: Transaction, device: Device) -> list[Notice]:
    """A device is not told of its own arrival, nor of the devices that came before it."""
    own = schema.notices.select().filter_by(player=device.player)
    rows = transaction.rows(own.order_by(schema.notices.c.at))
    arrival = next((row.at for row in rows if row.id == device.id), 0)
    return [
        Notice.model_validate(row._mapping)
        for row in rows
        if row.id != device.id and (row.kind != "new-device" or row.at >= arrival)
    ]


def groups_of(transaction: Transaction, player: str) -> list[ListedGroup]:
    """Return the player's groups, in the order of their names."""
    latest = sql.select(evenings.c.is_over).where(evenings.c.group_id == groups.c.id)
    is_over = latest.order_by(evenings.c.number.desc()).limit(1).scalar_subquery()
    query = (
        sql.select(groups, members.c.name.label("own_name"), members.c.status)
        .add_columns((~sql.func.coalesce(is_over, True)).label("has_evening"))
        .join_from(members, groups)
        .where(members.c.player == player, members.c.status.in_(["member", "waiting"]))
    )
    return [
        ListedGroup(**row._mapping, game=Terms.model_validate_json(row.terms).game)
        for row in transaction.rows(query.order_by(groups.c.name))
    ]


def counted_results(player: str) -> sql.Subquery:
    """Select the results that count for the player. The server's own replace imported ones."""
    columns = "table_id", "game", "at", "against", "won", "aided"
    own = results.c.player == player, results.c.against.is_not(None)
    is_known = sql.exists().where(*own, results.c.table_id == imported_results.c.table_id)
    return sql.union_all(
        sql.select(*results.c[columns], sql.false().label("imported")).where(*own),
        sql.select(*imported_results.c[columns], sql.true())
        .filter_by(player=player)
        .where(~is_known),
    ).subquery()


def wins(transaction: Transaction, player: str) -> list[Wins]:
    """Count the player's results by game and opponent."""
    own = counted_results(player).c
    conditions = {
        "won": own.won & ~own.aided,
        "played": ~own.aided,
        "aided": own.aided,
        "imported": own.imported,
    }
    sums = [sql.func.sum(sql.case((each, 1), else_=0)).label(n) for n, each in conditions.items()]
    query = sql.select(own.game, own.against, *sums).group_by(own.game, own.against)
    return [Wins.model_validate(row._mapping) for row in transaction.rows(query)]
