"""The routes of score pads."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from kartentisch.server.context import NO_BODY, PRIVATE, Caller, KeyedRequest
from kartentisch.server.pads import service
from kartentisch.server.pads.service import ListedPad, Pad, PadChange
from kartentisch.server.storage.devices import Device
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import ID

router = APIRouter(prefix="/api/pads", tags=PRIVATE)

_PadId = Annotated[str, Path(pattern=f"^{ID.pattern}(-[0-9]{{1,9}})?$")]


class MergedPad(BaseModel):
    """The pad now. On the lines that `clash`, it has another phone's deal and not the sent one."""

    pad: Pad
    clashes: list[int]


@router.get("")
async def list_pads(caller: Caller) -> list[ListedPad]:
    """Get the versions of the player's own pads."""
    return await caller.read(
        lambda transaction, device: service.list_pads(transaction, device.player)
    )


@router.get("/{id}")
async def read_pad(id: _PadId, caller: Caller) -> Pad:
    """Get a pad."""
    return await caller.read(
        lambda transaction, device: service.read(transaction, device.player, id)
    )


@router.post("/{id}")
async def write_pad(id: _PadId, request: PadChange, caller: Caller) -> MergedPad:
    """Store a phone's changes. What others have entered meanwhile stays."""

    def write(transaction: Transaction, device: Device) -> MergedPad:
        clashes = service.write(transaction, device.player, id, request)
        return MergedPad(pad=service.read(transaction, device.player, id), clashes=clashes)

    return await caller.change(write)


@router.post("/{id}/deletion", status_code=204)
async def delete_pad(id: _PadId, caller: Caller, request: KeyedRequest = NO_BODY) -> None:
    """Delete one of the player's own pads."""
    await caller.change(lambda transaction, device: service.delete(transaction, device.player, id))
