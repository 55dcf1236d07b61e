"""The routes of the player whose device is asking."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from kartentisch.server import topics
from kartentisch.server.context import (
    NO_BODY,
    PRIVATE,
    Caller,
    Id,
    KeyedRequest,
    Secret,
    StrictModel,
)
from kartentisch.server.players import data, devices, friends, matches, profile, vouching
from kartentisch.server.players.deletion import delete_player
from kartentisch.server.players.merging import merge_own
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import Device, find_device
from kartentisch.server.storage.transaction import Transaction

router = APIRouter(prefix="/api/player", tags=PRIVATE)


class NewDevice(KeyedRequest):
    """What the player's list calls this browser. One of release 0.1 also sends its `old_key`."""

    label: str
    old_key: Secret | None = None


class PlayerName(KeyedRequest):
    """The name that the player has wherever they do not give another."""

    name: str


class LinkRequest(KeyedRequest):
    """A link works once, and for ten minutes. One `to_keep` lasts until it is used or renewed."""

    to_keep: bool = False


class LinkCode(BaseModel):
    """The secret in a sign-in link."""

    code: str


class LinkVisit(KeyedRequest):
    """The code from a sign-in link."""

    code: Secret


class SignIn(LinkVisit):
    """A link's code, and the key and the label under which the browser is to have its player."""

    new_key: Secret
    label: str


class SignedIn(BaseModel):
    """The link's player. Unless the browser `uses_new_key`, it had that player already."""

    player: str
    uses_new_key: bool


class MergeRequest(KeyedRequest):
    """The browser's key of another player, and all `devices` of both, as they were shown."""

    other_key: Secret
    devices: list[Id]


class Vouching(KeyedRequest):
    """Whether the newcomer is the known person, and for the owner which of the namesakes."""

    is_same: bool
    namesake: Id | None = None


class OldSeats(StrictModel):
    """The tokens that a browser of release 0.1 has kept for a table."""

    id: Id
    tokens: Annotated[list[Secret], Field(max_length=16)]


class OldTables(KeyedRequest):
    """Some of such a browser's tables."""

    tables: Annotated[list[OldSeats], Field(max_length=10)]


@router.post("")
async def register(request: NewDevice, caller: Caller) -> profile.Profile:
    """Make the request's key a device: of a new player, or of the one who had the `old_key`."""

    def add(transaction: Transaction) -> profile.Profile:
        device = find_device(transaction, caller.key)
        if not device and request.old_key:
            device = devices.trade_shared_key(
                transaction, request.old_key, caller.key, request.label
            )
        elif not device:
            player = devices.new_player(transaction)
            device = devices.add_device(transaction, player, caller.key, request.label)
        return profile.profile(transaction, device)

    caller.services.limits.players.spend(caller.client)
    return await caller.change_for_anyone(add)


@router.get("")
async def read_profile(caller: Caller) -> profile.Profile:
    """Get the player, with their devices, their groups and what they should be told or asked."""
    return await caller.read(profile.profile)


@router.post("/name", status_code=204)
async def rename_player(request: PlayerName, caller: Caller) -> None:
    """Name the player. The names that they have at tables and in groups stay."""
    caller.services.limits.players.spend(caller.client)
    await caller.change(
        lambda transaction, device: vouching.rename(transaction, device.player, request.name)
    )


@router.post("/links")
async def make_link(request: LinkRequest, caller: Caller) -> LinkCode:
    """Get a sign-in link, in place of the last one of its kind."""
    make = devices.renew_kept_link if request.to_keep else devices.new_link
    return LinkCode(
        code=await caller.change(lambda transaction, device: make(transaction, device.player))
    )


@router.post("/sign-in/target")
async def read_link(request: LinkVisit, caller: Caller) -> devices.LinkTarget:
    """See whom a sign-in link leads to, without using it up."""
    return await caller.services.database.read(
        lambda transaction: devices.link_target(transaction, request.code)
    )


@router.post("/sign-in")
async def sign_in(request: SignIn, caller: Caller) -> SignedIn:
    """Follow a sign-in link. The request's own key, if any, is the present player's."""
    player, is_new = await caller.change_for_anyone(
        lambda transaction: devices.sign_in(
            transaction, request.code, caller.key, request.new_key, request.label
        )
    )
    return SignedIn(player=player, uses_new_key=is_new)


@router.post("/devices/{id}/sign-out", status_code=204)
async def sign_out(id: Id, caller: Caller, request: KeyedRequest = NO_BODY) -> None:
    """Sign one of the player's devices out. That voids their sign-in links too."""
    await caller.change(
        lambda transaction, device: devices.sign_out(transaction, device.player, id)
    )


@router.post("/merge", status_code=204)
async def merge_with(request: MergeRequest, caller: Caller) -> None:
    """Make another player of this browser one with this player. Their key for it is then void."""
    await caller.change(partial(merge_own, request.other_key, request.devices))


@router.post("/questions/{id}", status_code=204)
async def answer_question(id: Id, request: Vouching, caller: Caller) -> None:
    """Vouch for a newcomer, or decline to."""
    await caller.change(
        lambda transaction, device: vouching.answer(
            transaction, device.player, id, request.is_same, request.namesake
        )
    )


@router.post("/notices/{id}/dismissal", status_code=204)
async def dismiss_notice(id: Id, caller: Caller, request: KeyedRequest = NO_BODY) -> None:
    """Drop a notice that has been read. No device can drop the one about itself."""

    def dismiss(transaction: Transaction, device: Device) -> None:
        if id != device.id:
            transaction.execute(schema.notices.delete().filter_by(id=id, player=device.player))
            transaction.announce(topics.player(device.player))

    await caller.change(dismiss)


@router.get("/wins")
async def read_wins(caller: Caller) -> list[profile.Wins]:
    """Get the player's statistics."""
    return await caller.read(lambda transaction, device: profile.wins(transaction, device.player))


@router.get("/friends")
async def read_friends(caller: Caller, table: Id | None = None) -> list[friends.Friend]:
    """Get the player's score against each friend, or against those of one finished match."""
    return await caller.read_much(
        lambda transaction, device: friends.friends(transaction, device.player, table)
    )


@router.get("/matches")
async def list_matches(
    caller: Caller, finished: bool = False, count: Annotated[int, Query(ge=1, le=1000)] = 20
) -> matches.MatchList:
    """Get the player's latest running matches, or finished ones."""
    return await matches.list_matches(caller, finished, count)


@router.post("/matches/{id}/hiding", status_code=204)
async def hide_match(id: Id, caller: Caller, request: KeyedRequest = NO_BODY) -> None:
    """Take a match off the player's list."""
    await caller.change(lambda transaction, device: matches.hide(transaction, device.player, id))


@router.post("/seats", status_code=204)
async def trade_tokens(request: OldTables, caller: Caller) -> None:
    """Trade seats' tokens for the seats themselves. A token that gives none is passed over."""
    caller.services.limits.imports.spend(caller.client, len(request.tables))
    for table in request.tables:
        await matches.trade_tokens(caller, table.id, table.tokens)


@router.get("/export")
async def export_player(caller: Caller) -> data.PlayerData:
    """Get all of the player's data but their matches."""
    return await caller.read_much(data.export)


@router.get("/export/matches")
async def export_matches(caller: Caller, after: Id | None = None) -> list[data.PlayedMatch]:
    """Get a few matches in full. Ask again after the last one's id, until none is left."""
    return await data.export_matches(caller, after or "")


@router.post("/import", status_code=204)
async def import_player(request: data.ImportRequest, caller: Caller) -> None:
    """Add a part of a downloaded file to the player. A repeat changes nothing."""
    caller.services.limits.imports.spend(caller.client)
    await caller.offload_by_body_size(partial(data.check, request))
    if not request.only_check:
        await caller.change(partial(data.store, request))


@router.post("/deletion", status_code=204)
async def delete(caller: Caller, request: KeyedRequest = NO_BODY) -> None:
    """Delete the player for good, with the tables at which nobody else has sat."""
    await caller.change(lambda transaction, device: delete_player(transaction, device.player))
