"""A Cloudflare quick tunnel, which gives a server on a laptop a public address."""

import json
import logging
import os
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable
from kartentisch.core.values import Json

SECONDS_TO_OPEN = 60
SECONDS_BETWEEN_CHECKS = 0.5
SECONDS_TO_ANSWER = 5
MAX_LINE_LENGTH = 4096
_LOOPBACK = "127.0.0.1"
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_HOW_TO_INSTALL = {
    "darwin": f"run brew install cloudflared, or get it from {_DOWNLOADS}",
    "win32": "run winget install --id Cloudflare.cloudflared, and open a new window",
}
# cloudflared takes its settings from these variables too, and some of them override --url.
_ITS_VARIABLES = ("TUNNEL_", "DIAL_EDGE_TIMEOUT", "NO_AUTOUPDATE", "NO_TLS_VERIFY", "STDIN_CONTROL")

logger = logging.getLogger(__name__)


class Tunnel:
    """Asks cloudflared's metrics server for the tunnel's address, and whether it works."""

    def __init__(self, metrics_port: int) -> None:
        self._metrics_port = metrics_port
        self._hostname: str | None = None
        self._is_open = False
        self._last_error = "it named no cause"
        self._ended = threading.Event()
        self._settled = threading.Event()  # It is set once the tunnel has opened or ended.
        self._in_use = False

    @property
    def is_open(self) -> bool:
        """Whether friends can reach the server through it."""
        return self._is_open

    def wait_for_url(self) -> str:
        """Return the address once it works, or raise `BadInput` with cloudflared's last words."""
        in_time = self._settled.wait(SECONDS_TO_OPEN)
        if not self.is_open:
            how = "" if in_time else f" within {SECONDS_TO_OPEN} s"
            advice = "Check the internet connection, or use --lan for the home network"
            message = f"cloudflared opened no tunnel{how} ({self._last_error}). {advice}"
            raise BadInput("no-tunnel", message)
        self._in_use = True
        return f"https://{self._hostname}/"

    def read_errors(self, lines: Iterator[str]) -> None:
        """Keep cloudflared's last error for our messages, until the program ends."""
        for line in lines:
            self._last_error = printable(line.strip())[:300] or self._last_error
        self._ended.set()

    def watch(self) -> None:
        """Check the tunnel until cloudflared ends, and report each change once it is in use."""
        while not self._ended.wait(SECONDS_BETWEEN_CHECKS):
            with suppress(OSError, HTTPException, ValueError):  # It is starting, or ending.
                self._check()
        self._is_open = False
        self._report(
            f"The tunnel has closed ({self._last_error}), so friends elsewhere cannot play. "
            "All games are saved. Start again and send the new link."
        )
        self._settled.set()

    def _check(self) -> None:
        self._hostname = self._hostname or self._ask("/quicktunnel").get("hostname")
        was_open = self._is_open
        self._is_open = bool(self._hostname and self._ask("/ready").get("readyConnections"))
        if self._is_open and not was_open:
            self._report("The tunnel is open again, at the same address.")
            self._settled.set()
        elif was_open and not self._is_open:
            self._report(
                "The tunnel has lost its connection, so friends elsewhere cannot play. "
                "If it does not come back, start again and send the new link."
            )

    def _ask(self, path: str) -> Json:
        with closing(HTTPConnection(_LOOPBACK, self._metrics_port, SECONDS_TO_ANSWER)) as metrics:
            metrics.request("GET", path)
            answer: Json = json.load(metrics.getresponse())
        return answer

    def _report(self, message: str) -> None:
        if self._in_use:
            logger.warning(message)

    def expect_end(self) -> None:
        """Stop reporting, since the tunnel is closed on purpose."""
        self._in_use = False


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[Tunnel]:
    """Run cloudflared for the length of the block, and never longer than this process lives."""
    program = shutil.which("cloudflared")
    if program is None:
        how = _HOW_TO_INSTALL.get(sys.platform, f"get its package from {_DOWNLOADS}")
        message = f"--share needs the free program cloudflared, which needs no account: {how}"
        raise BadInput("no-tunnel", message)
    supervisor = [sys.executable, "-P", str(Path(__file__).with_name("supervisor.py"))]
    with socket.create_server((_LOOPBACK, 0)) as unused:
        metrics_port = unused.getsockname()[1]
    options = {
        "config": Path(__file__).with_name("cloudflared.yml"),
        "url": local_url.rstrip("/"),
        "metrics": f"{_LOOPBACK}:{metrics_port}",
        "protocol": "http2",  # A quick tunnel otherwise insists on UDP, which many networks block.
        "loglevel": "error",
    }
    with subprocess.Popen(
        [*supervisor, program, "tunnel", *(f"--{name}={value}" for name, value in options.items())],
        env={key: value for key, value in os.environ.items() if not key.startswith(_ITS_VARIABLES)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # These keep Ctrl-C away from it, so that the server can say goodbye to its sockets first.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        tunnel, lifeline, log = Tunnel(metrics_port), process.stdin, process.stdout
        assert lifeline
        assert log
        lines = iter(lambda: log.readline(MAX_LINE_LENGTH), "")
        reader = threading.Thread(target=tunnel.read_errors, args=(lines,), daemon=True)
        reader.start()
        threading.Thread(target=tunnel.watch, daemon=True).start()
        try:
            yield tunnel
        finally:
            tunnel.expect_end()
            lifeline.close()
            reader.join()
