"""The WebSocket on which a table's changes arrive."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kartentisch.server.api.common import RequestContext, StrictModel, WithoutToken
from kartentisch.server.errors import ApiError, Malformed
from kartentisch.server.live.room import Room
from kartentisch.server.live.subscriber import Subscriber
from kartentisch.server.tables.policy import viewer

SUBSCRIBE_TIMEOUT_SECONDS = 10
LARGE_MESSAGE = 16 * 1024
FIRST_CLOSE_CODE = 4000  # The status that a request would get is added to this.

router = APIRouter()


class SubscribeMessage(StrictModel):
    """The first message on a socket. `since` is the last version that the client knows."""

    token: str | None = None
    since: int | None = None


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, caller: WithoutToken) -> None:
    """Stream a table's updates. The token comes in a message, since addresses get logged."""
    await socket.accept()
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with caller.services.limits.open_socket(caller.client):
                await _subscribe(id, socket, caller)
        except ApiError as error:
            await socket.close(FIRST_CLOSE_CODE + error.status, error.code)


async def _subscribe(table_id: str, socket: WebSocket, caller: RequestContext) -> None:
    first_message = await _read_first_message(socket)
    room, peers = await caller.room(table_id), caller.services.peers
    viewer(room.table, first_message.token, caller.services.now())  # It refuses some spectators.
    try:
        with room.subscription(first_message.token, first_message.since or 0) as subscriber:
            peers.share_presence(room)
            await _serve(socket, caller, room, subscriber)
    finally:
        peers.share_presence(room)


async def _read_first_message(socket: WebSocket) -> SubscribeMessage:
    try:
        async with asyncio.timeout(SUBSCRIBE_TIMEOUT_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return SubscribeMessage.model_validate_json(
            message.get("text") or message.get("bytes") or ""
        )
    except (TimeoutError, ValidationError):
        raise Malformed("malformed", "first send {token, since}") from None


async def _serve(
    socket: WebSocket, caller: RequestContext, room: Room, subscriber: Subscriber
) -> None:
    """Send messages until the client leaves, stops reading, or loses its place."""
    tasks: list[asyncio.Task[object]] = [
        asyncio.create_task(send_messages(socket, caller, room, subscriber)),
        asyncio.create_task(_wait_until_closed(socket)),
        asyncio.create_task(subscriber.dropped.wait()),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]


async def send_messages(
    socket: WebSocket, caller: RequestContext, room: Room, subscriber: Subscriber
) -> None:
    """Empty the subscriber's outbox into the socket, for as long as that is open."""
    while True:
        item = await subscriber.next_item()
        if not isinstance(item, str):
            item = await _catch_up(caller, room, subscriber)
        if len(item) > LARGE_MESSAGE:
            # Compressing takes time, so other work runs between any two large messages.
            async with caller.services.large_sends:
                await asyncio.sleep(0)
        await socket.send_text(item)


async def _catch_up(caller: RequestContext, room: Room, subscriber: Subscriber) -> str:
    """Build a long update in a worker's thread, and queue what has happened meanwhile."""
    build = room.projection.deferred_update(subscriber.person, subscriber.version)
    subscriber.version = room.table.version
    update = await caller.offload_by_match_length(room.table, lambda: build().model_dump_json())
    subscriber.catching_up = False
    if subscriber.version != room.table.version and subscriber in room.subscribers:
        room.send_update(subscriber, {})
    return update


async def _wait_until_closed(socket: WebSocket) -> None:
    """Whatever the client sends after its first message is ignored."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        continue
