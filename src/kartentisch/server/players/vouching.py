"""Somebody has given a known name, and whoever can vouch is asked whether it is that person.

The owner vouches for a whole player. An organiser vouches for a membership, and so does the owner
in a group that has no organiser. A name alone grants nothing.
"""

from typing import Any

import sqlalchemy as sql
from pydantic import BaseModel

from kartentisch.server import topics
from kartentisch.server.errors import NotFound
from kartentisch.server.groups import identity, members
from kartentisch.server.groups.change import changing
from kartentisch.server.live import seats
from kartentisch.server.players.merging import merge
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import notify, tell_owner
from kartentisch.server.storage.schema import claims, devices, groups, players
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.seating import name_key, visible_name
from kartentisch.server.tokens import new_id, short_code

CLAIM_SECONDS = 7 * 24 * 3600
MAX_QUESTIONS = 20
MAX_NAMESAKES = 5


class Namesake(BaseModel):
    """A known player, with what helps to tell them from others of their name."""

    id: str
    name: str
    seen_at: float
    matches: int


class Claim(BaseModel):
    """Whether the newcomer with this `code` is the `name` that is known, here or in a `group`.

    Only the owner gets the `namesakes` to choose from.
    """

    id: str
    code: str
    name: str
    group: str | None
    namesakes: list[Namesake] = []


def rename(transaction: Transaction, player: str, typed: str) -> None:
    """Give the player a name. If another player has it, the owner is asked who this is."""
    name = visible_name(typed)
    before = transaction.first(players.select().filter_by(id=player))
    transaction.execute(
        players.update().filter_by(id=player).values(name=name, name_key=name_key(name))
    )
    transaction.announce(topics.player(player), topics.DAILY)
    if before.name_key != name_key(name):
        transaction.execute(claims.delete().filter_by(player=player, group_id=None))
        if (
            not before.is_owner
            and transaction.count(players.c.is_owner)
            and _namesakes(transaction, player)
        ):
            transaction.add(claims, {"id": new_id(), "player": player, "at": transaction.now})
        tell_owner(transaction)


def _namesakes(transaction: Transaction, newcomer: str) -> list[Namesake]:
    """Return the other players of this name, the last seen first. The owner is never among them."""
    (key,) = transaction.column(sql.select(players.c.name_key).filter_by(id=newcomer))
    last_seen = sql.select(sql.func.max(devices.c.seen_at)).filter_by(player=players.c.id)
    seen_at = sql.func.coalesce(last_seen.scalar_subquery(), players.c.at).label("seen_at")
    played = sql.select(sql.func.count()).where(schema.seats.c.player == players.c.id, seats.IS_OWN)
    query = sql.select(
        players.c.id, players.c.name, seen_at, played.scalar_subquery().label("matches")
    )
    query = query.where(players.c.name_key == key, players.c.id != newcomer, ~players.c.is_owner)
    rows = transaction.rows(query.order_by(seen_at.desc()).limit(MAX_NAMESAKES))
    return [Namesake.model_validate(row._mapping) for row in rows]


def _open_claims(transaction: Transaction, *conditions: sql.ColumnElement[bool]) -> list[Any]:
    known = (schema.members.c.group_id == claims.c.group_id) & (
        schema.members.c.id == claims.c.member
    )
    name = sql.func.coalesce(schema.members.c.name, players.c.name)
    query = (
        sql.select(claims, name.label("name"), groups.c.name.label("group"))
        .add_columns(schema.members.c.player.label("members_player"))
        .join(players, players.c.id == claims.c.player)
        .outerjoin(groups, groups.c.id == claims.c.group_id)
        .outerjoin(schema.members, known)
        .where(claims.c.at > transaction.now - CLAIM_SECONDS, name != "", *conditions)
    )
    return list(transaction.rows(query.order_by(claims.c.at.desc()).limit(MAX_QUESTIONS)))


def _shown(row: Any) -> Claim:
    """All of a newcomer's claims have the same code, so their screen needs to show only one."""
    return Claim(id=row.id, code=short_code(row.player), name=row.name, group=row.group)


def _may_answer(player: str) -> sql.ColumnElement[bool]:
    own = schema.members.alias()
    organised = sql.select(own.c.group_id).filter_by(player=player, is_organiser=True)
    owner = players.alias()
    is_owner = sql.exists().where(owner.c.id == player, owner.c.is_owner)
    has_organiser = (
        sql.exists()
        .where(own.c.group_id == claims.c.group_id, own.c.is_organiser)
        .correlate(claims)
    )
    governed = claims.c.group_id.in_(organised) | (is_owner & ~has_organiser)
    return governed & (claims.c.player != player)


def own_claims(transaction: Transaction, player: str) -> list[Claim]:
    """Return what others are being asked about the player."""
    return [*map(_shown, _open_claims(transaction, claims.c.player == player))]


def questions_for(transaction: Transaction, player: str) -> list[Claim]:
    """Return the claims that the player may answer, the newest first."""
    rows, found = _open_claims(transaction, _may_answer(player)), []
    whole = {row.player: _namesakes(transaction, row.player) for row in rows if not row.group_id}
    for row in rows:
        namesakes = whole.get(row.player, [])
        if row.group_id and not _is_about(row, namesakes):
            found.append(_shown(row))
        elif namesakes and not row.group_id:
            found.append(_shown(row).model_copy(update={"namesakes": namesakes}))
    return found


def _is_about(group_claim: Any, namesakes: list[Namesake]) -> bool:
    """The owner's answer about a whole player settles that player's memberships too."""
    return any(each.id == group_claim.members_player for each in namesakes)


def answer(
    transaction: Transaction, player: str, claim_id: str, is_same: bool, namesake: str | None
) -> None:
    """Settle a claim, unless it is settled already or is not the player's to answer."""
    for claim in _open_claims(transaction, claims.c.id == claim_id, _may_answer(player)):
        transaction.execute(claims.delete().filter_by(id=claim_id))
        transaction.announce(topics.player(claim.player), topics.player(player))
        if claim.group_id:
            _settle_membership(transaction, claim, is_same)
        elif is_same:
            _recognise(transaction, claim.player, namesake)
        else:
            _decline_memberships(transaction, player, claim.player)


def _decline_memberships(transaction: Transaction, owner: str, newcomer: str) -> None:
    namesakes = _namesakes(transaction, newcomer)
    for claim in _open_claims(transaction, claims.c.player == newcomer, _may_answer(owner)):
        if _is_about(claim, namesakes):
            answer(transaction, owner, claim.id, False, None)


def _settle_membership(transaction: Transaction, claim: Any, is_same: bool) -> None:
    with changing(transaction, claim.group_id) as change:
        members.tell_organisers(change)
        newcomer = members.of_player(change.group, claim.player)
        known = change.group.member(claim.member)
        if is_same and newcomer and newcomer is not known:
            if known.player and known.status == "member":
                notify(transaction, known.player, "membership-moved", change.group.name)
            identity.vouch(change, newcomer, known)
            notify(transaction, claim.player, "recognised-in-group", change.group.name)


def _recognise(transaction: Transaction, newcomer: str, namesake: str | None) -> None:
    known = [each for each in _namesakes(transaction, newcomer) if each.id == namesake]
    if not known or transaction.count(players.c.id == newcomer, players.c.is_owner):
        raise NotFound("no-such-player", "no such player has that name")
    seats.lock(transaction, schema.seats.c.player == known[0].id)
    groups_asked = transaction.column(sql.select(claims.c.group_id).filter_by(player=newcomer))
    merge(transaction, known[0].id, newcomer)
    for group_id in groups_asked:
        with changing(transaction, group_id) as change:
            members.tell_organisers(change)
    notify(transaction, known[0].id, "recognised", known[0].name)
