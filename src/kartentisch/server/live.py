"""The WebSocket on which a table's changes arrive."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kartentisch.server import wire
from kartentisch.server.answers import Client, TheHub
from kartentisch.server.hub import Hub
from kartentisch.server.limits import KILOBYTES
from kartentisch.server.refusals import Malformed, Refusal, TooMany
from kartentisch.server.room import Listener

SECONDS_TO_GREET = 10
MOST_SOCKETS_A_PERSON, MOST_SPECTATORS = 16, 100
CLOSE_CODES = 4000  # plus the HTTP status that the same fault would get

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, hub: TheHub, client: Client) -> None:
    """The token comes in the first message, so that it is in no address and no log."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with hub.limits.socket(client):
                await _listen(id, socket, hub, client)
        except Refusal as refusal:
            await socket.close(CLOSE_CODES + refusal.status, refusal.code)


async def _listen(table_id: str, socket: WebSocket, hub: Hub, client: str | None) -> None:
    greeting = await _greeting(socket)
    room = await hub.room(table_id, caught_up=True)
    person = None if greeting.token is None else room.table.known(greeting.token)
    # Each listener costs time at every move. A seat's own limit cannot be used up by others.
    alike = sum(listener.person is person for listener in room.listeners)
    if alike >= (MOST_SOCKETS_A_PERSON if person else MOST_SPECTATORS):
        raise TooMany("too-many-sockets", "too many are listening to this table")
    hub.limits.spend(client, KILOBYTES, room.table.kilobytes)
    listener = Listener(person, greeting.since or 0)
    room.enter(listener, hub.now())
    hub.announce(room)
    try:
        await _serve(socket, listener)
    finally:
        room.leave(listener, hub.now())
        hub.announce(room)


async def _greeting(socket: WebSocket) -> wire.Greeting:
    try:
        async with asyncio.timeout(SECONDS_TO_GREET):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return wire.Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise Malformed("malformed", "first send {token, since}") from None


async def _serve(socket: WebSocket, listener: Listener) -> None:
    """Until the client leaves or stops reading, or its token becomes void."""
    jobs = (_send(socket, listener), _wait_for_leaving(socket), listener.dropped.wait())
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, listener: Listener) -> None:
    # Starlette raises RuntimeError for a socket that has closed meanwhile.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(item := await listener.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)


async def _wait_for_leaving(socket: WebSocket) -> None:
    """Nothing after the greeting means anything."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        continue
