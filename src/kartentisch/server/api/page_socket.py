"""The page's one WebSocket, on which it subscribes to whatever it shows.

A table's subscription carries the table's own messages. Any other only says that its topic has
changed, once at the start and then after each change, and the page reads it again.
"""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field

from kartentisch.server import topics
from kartentisch.server.api import socket as sockets
from kartentisch.server.api.socket import Send
from kartentisch.server.context import RequestContext, Secret, StrictModel, WithoutToken
from kartentisch.server.errors import ApiError, Conflict, SignedOut, TooMany
from kartentisch.server.groups.queries import membership
from kartentisch.server.live.group_presence import Here
from kartentisch.server.players.devices import note_seen
from kartentisch.server.storage.devices import Device
from kartentisch.server.tables.messages import Beat, Message

MAX_SUBSCRIPTIONS = 32
_Number = Annotated[int, Field(ge=0, le=10**9)]

router = APIRouter()


class Hello(StrictModel):
    """The first message. A page without a player has no key."""

    key: Secret | None = None


class Subscription(StrictModel):
    """Begins or replaces the subscription with this `id`, or ends it if there is no `topic`.

    A table or a group is named as the `subject`. At a table, the page watches as that `person`.
    """

    id: _Number
    topic: Literal["table", "group", "player", "matches", "daily", "info"] | None = None
    subject: Secret = ""
    person: _Number | None = None
    since: _Number | None = None


class Changed(BaseModel):
    """The topic may have changed."""

    type: Literal["changed"]


class Closed(BaseModel):
    """The subscription has ended with this error."""

    type: Literal["closed"]
    code: str


class Delivery(BaseModel):
    """A message for the subscription with this `id`. The socket's own heartbeat has none."""

    id: int | None
    message: Message | Here | Changed | Closed


@router.websocket("/api/live")
async def live(socket: WebSocket, caller: WithoutToken) -> None:
    """Serve a page. Whenever its device may have lost a right, it has to connect again."""

    async def serve() -> None:
        hello = await sockets.receive(socket, Hello, sockets.SUBSCRIBE_TIMEOUT_SECONDS)
        await _Page(socket, caller._replace(key=hello.key)).serve()

    await sockets.accept(socket, caller, serve)


class _Page:
    def __init__(self, socket: WebSocket, caller: RequestContext) -> None:
        self._socket, self._caller = socket, caller
        self._changes = caller.services.database.changes
        self._device: Device | None = None
        self._revoked = asyncio.Event()
        self._subscriptions: dict[int, asyncio.Task[None]] = {}

    async def serve(self) -> None:
        with ExitStack() as stack:
            if self._caller.key:
                await self._sign_in(stack)
            beats = self._repeat(topics.BEAT, lambda: Beat(type="beat"), partial(self._send, None))
            try:
                await sockets.until_first_ends(self._read(), beats, self._revoked.wait())
            finally:
                for task in self._subscriptions.values():
                    task.cancel()
        raise Conflict("connect-again", "what this device may see has changed")

    async def _sign_in(self, stack: ExitStack) -> None:
        services = self._caller.services
        self._device = device = await self._caller.read(lambda _, found: found)
        stack.enter_context(
            self._changes.listening(topics.access(device.player), self._revoked.set)
        )
        # The device may have been signed out just before the listening began.
        if await self._caller.read(lambda _, found: found) != device:
            self._revoked.set()
        services.hub.in_background(note_seen(services.database, device, services.now()))

    async def _read(self) -> None:
        while True:
            wanted = await sockets.receive(self._socket, Subscription)
            if replaced := self._subscriptions.pop(wanted.id, None):
                replaced.cancel()
            if wanted.topic:
                self._caller.services.limits.requests.spend(self._caller.client)
                if len(self._subscriptions) >= MAX_SUBSCRIPTIONS:
                    raise TooMany("too-many-sockets", "this page subscribes to too much")
                self._subscriptions[wanted.id] = asyncio.create_task(self._deliver(wanted))

    async def _send(self, number: int | None, message: str) -> None:
        if not self._revoked.is_set():
            id_text = "null" if number is None else number
            await self._socket.send_text(f'{{"id":{id_text},"message":{message}}}')

    async def _deliver(self, wanted: Subscription) -> None:
        send = partial(self._send, wanted.id)
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                await self._watch(wanted, send)
                self._revoked.set()  # The page has fallen too far behind.
            except ApiError as error:
                await send(Closed(type="closed", code=error.code).model_dump_json())

    async def _watch(self, wanted: Subscription, send: Send) -> None:
        caller, subject, changed = self._caller, wanted.subject, partial(Changed, type="changed")
        if wanted.topic == "table":
            # Unlike a request, a subscription that names no person is a spectator's.
            key = caller.key if wanted.person is not None else None
            watcher = caller._replace(key=key, person=wanted.person)
            await sockets.watch_table(watcher, subject, wanted.since, send)
        elif wanted.topic in (topics.DAILY, topics.INFO):
            await self._repeat(wanted.topic, changed, send)
        elif self._device is None:
            raise SignedOut
        elif wanted.topic == "group":
            member = await caller.read(
                lambda transaction, device: membership(transaction, subject, device.player)
            )
            presence = caller.services.peers.groups
            with presence.visit(subject, member.id):
                await sockets.until_first_ends(
                    self._repeat(topics.group(subject), changed, send),
                    self._repeat(topics.here(subject), partial(presence.here, subject), send),
                )
        else:
            topic = topics.player if wanted.topic == "player" else topics.matches
            await self._repeat(topic(self._device.player), changed, send)

    async def _repeat(self, topic: str, message: Callable[[], BaseModel], send: Send) -> None:
        """Changes that come while a message is being sent share the next one, so none piles up."""
        due = asyncio.Event()
        with self._changes.listening(topic, due.set):
            while True:
                await send(message().model_dump_json())
                await due.wait()
                due.clear()
