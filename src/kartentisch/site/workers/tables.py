"""The worker that holds the tables: the server's application, with a page in place of HTTP."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from urllib.parse import unquote

from starlette.types import Message

from kartentisch.server.app import make_app
from kartentisch.server.services import Services
from kartentisch.site.settings import SETTINGS
from kartentisch.site.workers.machine import Browser

NORMAL_CLOSE = 1000
SECONDS_BEFORE_SEARCH = 2  # A table's cards come first, and then its game's search gets ready.


class BackEnd:
    """Turns the page's calls into ASGI. The worker stores the database before it passes them on."""

    def __init__(self, search: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._app = make_app(SETTINGS, Browser(search))
        self._running = AsyncExitStack()
        services: Services = self._app.state.services
        services.compiler.on_played = lambda game: asyncio.get_running_loop().call_later(
            SECONDS_BEFORE_SEARCH, services.compiler.request, "expert", game
        )

    async def start(self) -> None:
        """Begin the background work, which goes on until the page ends the worker."""
        await self._running.enter_async_context(self._app.router.lifespan_context(self._app))
        gc.freeze()
        gc.enable()

    async def request(
        self, path: str, authorization: str, body: bytes, reply: Callable[[int, str], None]
    ) -> None:
        """Answer a call. `reply` gets the status with each piece of the body."""
        headers = [(b"content-type", b"application/json")]
        headers += [(b"authorization", authorization.encode())] * bool(authorization)
        scope = _scope("http", path) | {"method": "POST" if body else "GET", "headers": headers}
        received: asyncio.Queue[Message] = asyncio.Queue()
        received.put_nowait({"type": "http.request", "body": body})
        status = 0

        async def send(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            if message["type"] == "http.response.body":
                reply(status, bytes(message.get("body", b"")).decode())

        with _logging_faults():
            await self._app(scope, received.get, send)

    async def connect(
        self, receive_text: Callable[[], Awaitable[str]], deliver: Callable[[str], None]
    ) -> str:
        """Serve the page's channel until it sends an empty text. Return why it was closed."""
        opening, reason = [{"type": "websocket.connect"}], ""

        async def receive() -> Message:
            if opening:
                return opening.pop()
            if text := await receive_text():
                return {"type": "websocket.receive", "text": text}
            return {"type": "websocket.disconnect", "code": NORMAL_CLOSE}

        async def send(message: Message) -> None:
            nonlocal reason
            reason = message.get("reason", reason)
            if message["type"] == "websocket.send":
                deliver(message["text"])

        with _logging_faults():
            await self._app(_scope("websocket", "live"), receive, send)
        return reason


@contextmanager
def _logging_faults() -> Iterator[None]:
    """As under a web server, a fault in one call ends that call alone."""
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("A call has failed")


def _scope(kind: str, path: str) -> dict[str, object]:
    """The page counts as a program on loopback, to which no limit of rate applies."""
    route, _, query = path.partition("?")
    return {
        "type": kind,
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "path": f"/api/{unquote(route)}",
        "query_string": query.encode(),
        "headers": [],
        "client": ("127.0.0.1", 0),
    }
