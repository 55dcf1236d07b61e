"""A Cloudflare quick tunnel, which gives a server on a laptop a public address."""

import logging
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable

SECONDS_TO_OPEN = 60
MAX_LINE_LENGTH = 4096
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_HOW_TO_INSTALL = {
    "darwin": f"run brew install cloudflared, or get it from {_DOWNLOADS}",
    "win32": "run winget install --id Cloudflare.cloudflared, and open a new window",
}
# cloudflared's log shows the address in a box. Its errors name api.trycloudflare.com, without one.
_ADDRESS = re.compile(r"\| +(https://[a-z0-9-]+\.trycloudflare\.com) +\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_DISCONNECTED = re.compile(r"Unregistered tunnel connection|Connection terminated|Lost connection")
_CONNECTION_INDEX = re.compile(r"connIndex=(\d+)")

logger = logging.getLogger(__name__)


class Tunnel:
    """Follows cloudflared's log, to know the tunnel's address and whether it works."""

    def __init__(self) -> None:
        self._url: str | None = None
        self._connections: set[str] = set()
        self._last_line = "it said nothing"
        self._settled = threading.Event()  # It is set once the tunnel has opened or ended.
        self._in_use = False

    @property
    def is_open(self) -> bool:
        """Whether friends can reach the server through it."""
        return bool(self._url and self._connections)

    def wait_for_url(self) -> str:
        """Return the address once it works, or raise `BadInput` with cloudflared's last words."""
        in_time = self._settled.wait(SECONDS_TO_OPEN)
        if not self.is_open:
            how = "" if in_time else f" within {SECONDS_TO_OPEN} s"
            advice = "Check the internet connection, or use --lan for the home network"
            message = f"cloudflared opened no tunnel{how} ({self._last_line}). {advice}"
            raise BadInput("no-tunnel", message)
        self._in_use = True
        return f"{self._url}/"

    def follow(self, lines: Iterator[str]) -> None:
        """Read the log until it ends, and report each change once the address is in use."""
        for line in lines:
            was_open = self.is_open
            self._note(line)
            if self.is_open and not was_open:
                self._report("The tunnel is open again, at the same address.")
                self._settled.set()
            elif was_open and not self.is_open:
                self._report(
                    "The tunnel has lost its connection, so friends elsewhere cannot play. "
                    "If it does not come back, start again and send the new link."
                )
        self._connections.clear()
        self._report(
            f"The tunnel has closed ({self._last_line}), so friends elsewhere cannot play. "
            "All games are saved. Start again and send the new link."
        )
        self._settled.set()

    def _note(self, line: str) -> None:
        self._last_line = printable(line.strip())[:300] or self._last_line
        index = found[1] if (found := _CONNECTION_INDEX.search(line)) else "0"
        if self._url is None and (address := _ADDRESS.search(line)):
            self._url = address[1]
        elif _CONNECTED.search(line):
            self._connections.add(index)
        elif _DISCONNECTED.search(line):
            self._connections.discard(index)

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
    command = [*supervisor, program, "tunnel", "--no-autoupdate", "--url", local_url.rstrip("/")]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        # These keep Ctrl-C away from it, so that the server can say goodbye to its sockets first.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        tunnel, lifeline, log = Tunnel(), process.stdin, process.stdout
        assert lifeline
        assert log
        lines = iter(lambda: log.readline(MAX_LINE_LENGTH), "")
        reader = threading.Thread(target=tunnel.follow, args=(lines,), daemon=True)
        reader.start()
        try:
            yield tunnel
        finally:
            tunnel.expect_end()
            lifeline.close()
            reader.join()
