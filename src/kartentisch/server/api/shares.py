"""Links to a finished deal. A link holds the deal's record itself, and no person's name.

So the server stores nothing, and whoever has a link can neither watch the table nor take a seat.
"""

import base64
import json
import zlib
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kartentisch.core.values import Json
from kartentisch.match.header import anonymous
from kartentisch.match.match import load_state
from kartentisch.match.state import record_of_deal
from kartentisch.server.api.records import (
    DealChoice,
    RecordedDealRequest,
    Upload,
    choose_deal,
    summarize_file,
    table_of_player,
)
from kartentisch.server.context import (
    PRIVATE,
    Caller,
    KeyedRequest,
    WithoutToken,
)
from kartentisch.server.daily.service import require_not_in_play
from kartentisch.server.errors import ApiError
from kartentisch.server.tables import policy, projection

MAX_CODE_LENGTH = 4000
MAX_RECORD_BYTES = 8000

router = APIRouter(prefix="/api", tags=PRIVATE)


class SharedDeal(BaseModel):
    """A deal's record, compressed and written in characters that are safe in a link."""

    code: str


class SharedDealRequest(KeyedRequest):
    """The code from a link."""

    code: Annotated[str, Field(max_length=MAX_CODE_LENGTH)]


@router.post("/tables/{id}/shares")
async def share_table_deal(id: str, request: DealChoice, caller: Caller) -> SharedDeal:
    """Get the code for a link to one of the table's finished deals."""
    table = await table_of_player(caller, id)
    policy.require_released(table, caller.services.now())
    deal = choose_deal(table.require_match().finished_deals, request.deal, request.seat)
    return _encode(record_of_deal(anonymous(projection.record_header(table)), deal))


@router.post("/shares")
async def share_recorded_deal(request: RecordedDealRequest, caller: WithoutToken) -> SharedDeal:
    """Get the code for a link to one of a record's finished deals."""

    def cut_out() -> Json:
        match = load_state(request.record)
        deal = choose_deal(match.finished_deals, request.deal, request.seat)
        return record_of_deal(anonymous(match.header), deal)

    record = await caller.offload_by_body_size(cut_out)
    await caller.services.database.read(
        lambda transaction: require_not_in_play(transaction, record)
    )
    return _encode(record)


@router.post("/shares/open")
async def open_shared_deal(request: SharedDealRequest, caller: WithoutToken) -> Upload:
    """Get the deal that a link's code holds."""
    upload = await caller.offload_by_body_size(lambda: summarize_file(_decode(request.code)))
    await caller.services.database.read(
        lambda transaction: require_not_in_play(transaction, upload.record)
    )
    return upload


def _encode(record: Json) -> SharedDeal:
    packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), level=9)
    return SharedDeal(code=base64.urlsafe_b64encode(packed).decode().rstrip("="))


def _decode(code: str) -> bytes:
    damaged = ApiError("damaged-link", "the link is not whole; ask for it again")
    unpacker = zlib.decompressobj()
    try:
        record = unpacker.decompress(base64.urlsafe_b64decode(f"{code}=="), MAX_RECORD_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if not unpacker.eof:
        raise damaged
    return record
