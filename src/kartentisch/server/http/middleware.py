"""What every request passes first, and every response last."""

import asyncio
import logging
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kartentisch.match.files import MAX_NESTING, nested_too_deeply
from kartentisch.server.errors import ApiError, Malformed, TooLarge, TooSlow
from kartentisch.server.http.limits import Limits, client_of
from kartentisch.server.http.problems import problem_response
from kartentisch.server.settings import Settings

# The middleware leaves the client and the size of the body in the scope, under these keys.
CLIENT, BODY_SIZE = "kartentisch.client", "kartentisch.body_size"
BODY_TIMEOUT_SECONDS = 30
MAX_BODY_BYTES = 16 * 1024
MAX_BODY_BYTES_WITH_RECORD = 256 * 1024
_PATHS_WITH_RECORDS = re.compile(
    "/api/(tables|records|replays|reviews|reviews/stream|pads/[^/]+|player/import)"
)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; font-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
# A browser asks each time whether a file of the page has changed, so an upgrade shows at once.
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_FILE_HEADERS = [*_HEADERS, (b"cache-control", b"no-cache")]
logger = logging.getLogger(__name__)


class RequestGuard:
    """Identifies the client, enforces the limits on a request, and adds the security headers."""

    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._has_warned = False
        self._public = bool(settings.public_url)
        self._prefix = urlsplit(settings.public_url or "").path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[CLIENT] = client_of(scope, self._public)
        if not self._has_warned and scope[CLIENT]:
            self._warn_of_untrusted_proxy(scope)
        if self._prefix and scope.get("path", "").startswith(self._prefix + "/"):
            # A proxy may pass the sub-path on or strip it.
            scope = {**scope, "path": scope["path"].removeprefix(self._prefix)}
        handle = self._handle_request if scope["type"] == "http" else self._app
        await handle(scope, receive, send)

    def _warn_of_untrusted_proxy(self, scope: Scope) -> None:
        """If uvicorn had trusted the proxy, the client would be one that the header names."""
        forwarded, peer = Headers(scope=scope).get("x-forwarded-for"), scope["client"][0]
        if forwarded and peer not in forwarded:
            self._has_warned = True
            message = "Requests come through a proxy, and share its limits. If it is yours, add %s"
            logger.warning(message, f"--trusted-proxy {peer}")

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = _API_HEADERS if scope["path"].startswith(("/api/", "/healthz")) else _FILE_HEADERS

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
            await send(message)

        try:
            self._limits.requests.spend(scope[CLIENT])
            body = await _read_body(scope, receive)
            self._limits.kilobytes.spend(scope[CLIENT], len(body) >> 10)
            if len(body) > MAX_BODY_BYTES:
                await asyncio.to_thread(_check_text, scope["path"], body)
            else:
                _check_text(scope["path"], body)
        except ApiError as error:
            await problem_response(error)(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return
        scope[BODY_SIZE] = len(body)
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    """Read the body, within the limits on its size and time.

    Starlette's own limit on size cannot be used, because it always answers in plain text.
    """
    has_record = _PATHS_WITH_RECORDS.fullmatch(scope["path"])
    limit = MAX_BODY_BYTES_WITH_RECORD if has_record else MAX_BODY_BYTES
    body = bytearray()
    _check_size(int(Headers(scope=scope).get("content-length", 0)), limit)
    try:
        async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
            async for chunk in Request(scope, receive).stream():
                body += chunk
                _check_size(len(body), limit)
    except TimeoutError:
        raise TooSlow("too-slow", "the request took too long to arrive") from None
    return bytes(body)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        message = f"the request is too large: the limit is {limit >> 10} kB"
        raise TooLarge("too-large", message, kilobytes=limit >> 10)


def _check_text(path: str, body: bytes) -> None:
    if path == "/api/records":
        return  # This body is a file in any encoding, which its own reader checks.
    try:
        text = body.decode()
    except UnicodeDecodeError:
        raise Malformed("malformed", "the body must be UTF-8") from None
    if nested_too_deeply(text):
        message = f"the request is nested deeper than {MAX_NESTING} levels"
        raise TooLarge("too-deep", message, levels=MAX_NESTING)
