"""The WebSocket on which a table's changes reach a program, and what the page's one shares."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from kartentisch.server.context import RequestContext, StrictModel, WithoutToken
from kartentisch.server.errors import ApiError, Malformed
from kartentisch.server.live.room import Room
from kartentisch.server.live.subscriber import Subscriber
from kartentisch.server.tables.policy import viewer

M = TypeVar("M", bound=BaseModel)
Send = Callable[[str], Awaitable[None]]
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

    async def serve() -> None:
        first = await receive(socket, SubscribeMessage, SUBSCRIBE_TIMEOUT_SECONDS)
        updates = watch_table(caller._replace(token=first.token), id, first.since, socket.send_text)
        await until_first_ends(updates, _wait_until_closed(socket))

    await accept(socket, caller, serve)


async def accept(
    socket: WebSocket, caller: RequestContext, serve: Callable[[], Awaitable[None]]
) -> None:
    """Serve a socket, within the client's limit. An error closes it with that error's code."""
    await socket.accept()
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with caller.services.limits.open_socket(caller.client):
                await serve()
        except ApiError as error:
            await socket.close(FIRST_CLOSE_CODE + error.status, error.code)


async def receive(socket: WebSocket, model: type[M], seconds: float | None = None) -> M:
    """Read the next message."""
    try:
        async with asyncio.timeout(seconds):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return model.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise Malformed("malformed", f"send {{{', '.join(model.model_fields)}}}") from None


async def until_first_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    """Run the jobs together. Once one has ended, stop the others, and raise what it has raised."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]


async def watch_table(caller: RequestContext, table_id: str, since: int | None, send: Send) -> None:
    """Send a table's messages, until the client stops reading or loses its place."""
    (room, credential), peers = await caller.room_and_credential(table_id), caller.services.peers
    viewer(room.table, credential, caller.services.now())  # It refuses some spectators.
    try:
        with room.subscription(credential, since or 0) as subscriber:
            peers.share_presence(room)
            messages = send_messages(send, caller, room, subscriber)
            await until_first_ends(messages, subscriber.dropped.wait())
    finally:
        peers.share_presence(room)


async def send_messages(
    send: Send, caller: RequestContext, room: Room, subscriber: Subscriber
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
        await send(item)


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
