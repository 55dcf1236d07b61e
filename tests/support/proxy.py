"""A reverse proxy on loopback that serves one sub-path, as small as can be."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


@contextmanager
def proxy(target_port, prefix, strips):
    start = f" {prefix}/".encode()

    def pour(source, sink, change=bytes):
        with suppress(OSError):
            while chunk := source.recv(65536):
                sink.sendall(change(chunk))
            sink.shutdown(socket.SHUT_WR)

    def rewritten(chunk):
        if not chunk.startswith((b"GET /", b"POST /")):
            return chunk
        if start not in chunk.split(b"\r\n")[0]:
            return b"GET /outside/the/sub-path HTTP/1.1\r\nhost: x\r\n\r\n"
        return chunk.replace(start, b" /", 1) if strips else chunk

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", target_port)) as target:
                threading.Thread(target=pour, args=(target, self.request), daemon=True).start()
                pour(self.request, target, rewritten)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
