"""Limits that uvicorn does not set, on what arrives before the application sees it."""

import asyncio
import sys
import time

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from kartentisch.server.errors import TooLarge
from kartentisch.server.http.middleware import BODY_TIMEOUT_SECONDS
from kartentisch.server.http.problems import problem_response

MAX_HEAD_BYTES = 64 * 1024
REQUEST_TIMEOUT_SECONDS = BODY_TIMEOUT_SECONDS + 5  # A slow body must still get its 408.
SOCKET_BYTES_PER_SECOND = 2048
# On Windows the event loop uses select(), which fails with more than 512 sockets.
MAX_CONNECTIONS = 480 if sys.platform == "win32" else sys.maxsize
# Each message is compressed by itself, since a compressor for each socket costs too much memory.
_COMPRESSION = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True,
    server_max_window_bits=12,
    client_max_window_bits=12,
    compress_settings={"level": 1, "memLevel": 5},
)


class HttpConnection(HttpToolsProtocol):
    """Adds a limit on the size of headers and a deadline for a request, which uvicorn lacks."""

    _head = 0  # This counts the request's bytes that are not body.
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()
        if len(self.connections) > MAX_CONNECTIONS:
            transport.close()

    def data_received(self, data: bytes) -> None:
        # The parser gets no more than the limit allows, even if a whole request arrives at once.
        while data and not self.transport.is_closing():
            self._start_deadline()
            if (allowed := MAX_HEAD_BYTES - self._head) <= 0:
                self._refuse_head()
                return
            part, data = data[:allowed], data[allowed:]
            self._head += len(part)
            super().data_received(part)

    def on_body(self, body: bytes) -> None:
        self._head -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._reset_request()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._reset_request()
        super().connection_lost(exc)

    def _start_deadline(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(REQUEST_TIMEOUT_SECONDS, self.transport.abort)

    def _reset_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._head, self._deadline = 0, None

    def _refuse_head(self) -> None:
        message = f"the headers are too large: the limit is {MAX_HEAD_BYTES >> 10} kB"
        answer = problem_response(TooLarge("too-large", message, kilobytes=MAX_HEAD_BYTES >> 10))
        lines = [b"HTTP/1.1 413 Content Too Large", *map(b": ".join, answer.raw_headers)]
        self.transport.write(b"\r\n".join([*lines, b"connection: close", b"", answer.body]))
        self.transport.close()


class SocketConnection(WebSocketsSansIOProtocol):
    """Limits the bytes that a socket may send, pings included, and uses cheap compression."""

    _second = _bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [_COMPRESSION]
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        if (second := int(time.monotonic())) != self._second:
            self._second, self._bytes = second, 0
        super().data_received(data[: SOCKET_BYTES_PER_SECOND - self._bytes])
        self._bytes += len(data)
        if self._bytes > SOCKET_BYTES_PER_SECOND:
            self.transport.close()
