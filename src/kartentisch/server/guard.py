"""What every request passes first, and every answer last."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kartentisch.match.files import DEEPEST_NESTING, nested_too_deeply
from kartentisch.server.answers import problem
from kartentisch.server.limits import CLIENT, KILOBYTES, REQUESTS, Limits, client_of
from kartentisch.server.refusals import Malformed, Refusal, TooLarge, TooSlow
from kartentisch.server.settings import Settings
from kartentisch.server.shortcut import answer_if_move

SECONDS_FOR_A_BODY = 30
LARGEST_BODY = 16 * 1024
LARGEST_WITH_RECORD = 256 * 1024
_TAKE_RECORDS = ("/api/tables", "/api/records", "/api/replays", "/api/reviews", "/api/pads")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._public = bool(settings.public_url)
        self._prefix = urlsplit(settings.public_url or "").path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[CLIENT] = client = client_of(scope, self._public)
        if self._prefix and scope.get("path", "").startswith(self._prefix + "/"):
            # A proxy may pass the sub-path on or strip it.
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix)}
        if scope["type"] == "http":
            await self._request(client, scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(
        self, client: str | None, scope: Scope, receive: Receive, send: Send
    ) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            self._limits.spend(client, REQUESTS)
            body = await _body(scope, receive)
            self._limits.spend(client, KILOBYTES, len(body) >> 10)
        except Refusal as refusal:
            await problem(refusal)(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        respond = await answer_if_move(scope, body) or self._app
        await respond(scope, receive_again, send_with_headers)


async def _body(scope: Scope, receive: Receive) -> bytes:
    limit = LARGEST_WITH_RECORD if scope["path"] in _TAKE_RECORDS else LARGEST_BODY
    too_large = TooLarge("too-large", f"the request is too large: the limit is {limit >> 10} kB")
    if int(Headers(scope=scope).get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_FOR_A_BODY):
            async for chunk in Request(scope, receive).stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except TimeoutError:
        raise TooSlow("too-slow", "the request took too long to arrive") from None
    if scope["path"] == "/api/records":
        return bytes(body)  # a file in any encoding, which its reader checks
    try:
        text = body.decode()
    except UnicodeDecodeError:
        raise Malformed("malformed", "the body must be UTF-8") from None
    if nested_too_deeply(text):
        raise TooLarge("too-deep", f"the request is nested deeper than {DEEPEST_NESTING} levels")
    return bytes(body)
