"""The WebSocket on which a table's changes arrive."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kartentisch.server.api.common import Anyone, Context, StrictModel
from kartentisch.server.errors import ApiError, Malformed
from kartentisch.server.live.room import Room
from kartentisch.server.live.subscriber import Subscriber

SECONDS_TO_GREET = 10
LARGE_MESSAGE = 16 * 1024
FIRST_CLOSE_CODE = 4000  # The status that a request would get is added to this.

router = APIRouter()


class Greeting(StrictModel):
    """The first message on a socket. `since` is the last version that the client knows."""

    token: str | None = None
    since: int | None = None


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, caller: Anyone) -> None:
    """The token comes in the first message, so that it is in no address and no log."""
    await socket.accept()
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with caller.services.limits.open_socket(caller.client):
                await _subscribe(id, socket, caller)
        except ApiError as error:
            await socket.close(FIRST_CLOSE_CODE + error.status, error.code)


async def _subscribe(table_id: str, socket: WebSocket, caller: Context) -> None:
    greeting = await _read_greeting(socket)
    room, peers = await caller.room(table_id), caller.services.peers
    person = None if greeting.token is None else room.table.authenticate(greeting.token)
    try:
        with room.subscription(person, greeting.since or 0) as subscriber:
            peers.share_attendance(room)
            await _serve(socket, caller, room, subscriber)
    finally:
        peers.share_attendance(room)


async def _read_greeting(socket: WebSocket) -> Greeting:
    try:
        async with asyncio.timeout(SECONDS_TO_GREET):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise Malformed("malformed", "first send {token, since}") from None


async def _serve(socket: WebSocket, caller: Context, room: Room, subscriber: Subscriber) -> None:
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
    socket: WebSocket, caller: Context, room: Room, subscriber: Subscriber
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


async def _catch_up(caller: Context, room: Room, subscriber: Subscriber) -> str:
    """Build a long update in a worker's thread, and queue what has happened meanwhile."""
    build = room.projection.deferred_update(subscriber.person, subscriber.version)
    subscriber.version = room.table.version
    update = await caller.replay_match(room.table, lambda: build().model_dump_json())
    subscriber.catching_up = False
    if subscriber.version != room.table.version and subscriber in room.subscribers:
        room.send_update(subscriber, {})
    return update


async def _wait_until_closed(socket: WebSocket) -> None:
    """Whatever the client sends after its greeting is ignored."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        continue
