"""The WebSocket on which a table's changes arrive."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kartentisch.server import wire
from kartentisch.server.answers import TheHub
from kartentisch.server.refusals import Malformed, Refusal
from kartentisch.server.room import Listener

SECONDS_TO_GREET = 10
CLOSE_CODES = 4000  # plus the HTTP status that the same fault would get

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(id: str, socket: WebSocket, hub: TheHub) -> None:
    """The token comes in the first message, so that it is in no address and no log."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            greeting = await _greeting(socket)
            room = await hub.room(id, caught_up=True)
            person = None if greeting.token is None else room.table.known(greeting.token)
        except Refusal as refusal:
            await socket.close(CLOSE_CODES + refusal.status, refusal.code)
            return
        listener = Listener(person, greeting.since or 0)
        room.enter(listener, hub.now())
        try:
            await _serve(socket, listener)
        finally:
            room.leave(listener, hub.now())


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
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
