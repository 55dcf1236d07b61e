"""Bots that are programs in any language, named as `exec=COMMAND`.

The protocol is one JSON object a line. `protocol.py` is the program's side of it.
"""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
import weakref
from contextlib import suppress

from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.serialization import as_json_bytes
from kartentisch.core.text import quoted
from kartentisch.core.values import MAX_MOVE_LENGTH, Move, View
from kartentisch.games import load_game

MAX_LINE_BYTES = 65_536
MAX_ERROR_LENGTH = 600
FIRST_ANSWER_FACTOR = 4  # A program's first answer may take this many time limits.
SECONDS_TO_EXIT = 2


class ProgramFault(BadInput):
    """A program could not start, or has crashed, hung or broken the protocol."""

    def __init__(self, message: str) -> None:
        super().__init__("bad-bot", message)


def split_command(command: str) -> tuple[str, ...]:
    """Split a command into words as a shell would, and check that its program exists."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise ProgramFault(f"cannot read the command {quoted(command)}: {error}") from None
    if not words:
        raise ProgramFault("exec= needs a command, such as 'exec=node bot.js'")
    if not shutil.which(words[0]):
        raise ProgramFault(f"there is no program {quoted(words[0])} that can be run")
    return tuple(words)


class ExternalBot:
    """Asks a program for moves. It starts the program when first needed, and again after a fault.

    One of these can play any number of seats and deals, from any thread.
    """

    def __init__(
        self, command: tuple[str, ...], time_limit: float, seconds_to_load: float | None = None
    ) -> None:
        """With `seconds_to_load`, the program has that long to answer `is-ready` first."""
        self._command = command
        self._seconds_to_load = seconds_to_load
        self._time_limit = time_limit
        self._lock = threading.Lock()
        self._process: _Process | None = None
        self._may_start_slowly = True

    def choose(self, view: View, table: str | None = None) -> Move:
        """Return the program's move, or raise `ProgramFault`. A forced move needs no program."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        with self._lock:
            try:
                process, seconds = self._running()
                answer = _answer_in(process.ask(_message(b"choose", view, table), seconds), view)
            except BaseException:
                self.close()  # Its next line might be the answer to this view.
                raise
            self._may_start_slowly = True
        if isinstance(answer, ProgramFault):
            raise answer
        return answer

    def _running(self) -> tuple["_Process", float]:
        """Return the process, which this may have to start, and the time for its next answer."""
        if self._process:
            return self._process, self._time_limit
        factor = FIRST_ANSWER_FACTOR if self._may_start_slowly else 1
        self._may_start_slowly = False  # One that never answers must not stall each move.
        self._process = process = _Process(self._command, self._time_limit)
        self._stop = weakref.finalize(self, process.stop)
        if self._seconds_to_load:
            process.ask(b'{"type":"is-ready"}\n', self._seconds_to_load)
        return process, factor * self._time_limit

    def tell_deal_ended(self, view: View) -> None:
        """Send a seat's view of a finished deal. A fault shows when the next move is asked for."""
        with self._lock:
            if self._process:
                self._process.tell(_message(b"deal-ended", view), self._time_limit)

    def close(self) -> None:
        """Close the program's input, and kill it if it does not exit."""
        if self._process:
            self._process = None
            self._stop()


def _message(kind: bytes, view: View, table: str | None = None) -> bytes:
    written = as_json_bytes(view, load_game(view.game).event_types)
    named = b'"table":%b,' % json.dumps(table).encode() if table else b""
    return b'{"type":"%b",%b"view":%b}\n' % (kind, named, written)


def _answer_in(line: bytes, view: View) -> Move | ProgramFault:
    """Return the move, or the error that the program reports. Raise for any other line."""
    try:
        answer = json.loads(line)
        text, reported = answer.get("move"), answer.get("error")
    except (ValueError, AttributeError, RecursionError):
        text = reported = None
    if text is None and isinstance(reported, str):
        return ProgramFault(f"the program reports: {reported[:MAX_ERROR_LENGTH]}")
    if not isinstance(text, str):
        shown = quoted(line.decode(errors="replace").strip())
        raise ProgramFault(f'the program printed {shown}, and not {{"move": "..."}}')
    try:
        return legal_move(text, view)
    except IllegalMove as error:
        raise ProgramFault(f"the program chose {quoted(text)}, but {error}") from None


def legal_move(text: str, view: View) -> Move:
    """Return the view's legal move that a bot means by this text, or raise `IllegalMove`."""
    for move in view.legal_moves:
        if move._text == text:
            return move
    if len(text) > MAX_MOVE_LENGTH:
        raise IllegalMove("unreadable", "that is too long for a move")
    return load_game(view.game).read_move(text, view)


class _Process:
    """A running program. Its pipes block, and a watchdog thread kills it when it is late."""

    def __init__(self, command: tuple[str, ...], shortest_limit: float) -> None:
        # Without a shell, Windows does not find npx.cmd under the name npx.
        program = shutil.which(command[0]) or command[0]
        try:
            # In a session of its own it misses Ctrl-C, and can be killed with its children.
            self._child = subprocess.Popen(
                [program, *command[1:]],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise ProgramFault(f"cannot run {quoted(command[0])}: {error.strerror}") from None
        assert self._child.stdin
        assert self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        self._deadline: float | None = None
        self._late = False
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, args=(shortest_limit,), daemon=True).start()

    def tell(self, message: bytes, seconds: float) -> None:
        """Send a line. Even that can block, if the program does not read."""
        self._deadline = time.monotonic() + seconds
        self._write(message)
        self._deadline = None

    def ask(self, message: bytes, seconds: float) -> bytes:
        """Send a line, and return the next line that the program prints."""
        self._deadline = time.monotonic() + seconds
        self._write(message)
        line = self._output.readline(MAX_LINE_BYTES + 1)
        self._deadline = None
        if self._late:
            raise ProgramFault(f"the program gave no answer within {seconds:g} s")
        if len(line) > MAX_LINE_BYTES:
            self._kill()  # It is blocked in writing the rest.
            raise ProgramFault(f"the program printed a line of more than {MAX_LINE_BYTES} bytes")
        if not line:
            self.stop()
            status = self._child.returncode
            how = f"status {status}" if status >= 0 else f"signal {-status}"
            raise ProgramFault(f"the program ended with {how}, without an answer")
        return line

    def _write(self, message: bytes) -> None:
        with suppress(OSError, ValueError):  # If the program is gone, reading says why.
            self._input.write(message)
            self._input.flush()

    def _watch(self, shortest_limit: float) -> None:
        seconds = shortest_limit
        while not self._stopped.wait(min(seconds, shortest_limit)):
            deadline = self._deadline
            seconds = deadline - time.monotonic() if deadline else shortest_limit
            if seconds <= 0:
                self._late = True
                self._kill()
                return

    def stop(self) -> None:
        """End the program: gently, unless it is in the middle of an answer."""
        self._stopped.set()
        if self._deadline:
            self._kill()
        with suppress(OSError):
            self._input.close()
        try:
            self._child.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._kill()
            self._child.wait()
        self._output.close()

    def _kill(self) -> None:
        """Kill its children too, which would keep the pipes open."""
        import psutil  # A browser has none, and imports this module.

        with suppress(OSError, psutil.Error):
            if sys.platform == "win32":
                for child in psutil.Process(self._child.pid).children(recursive=True):
                    child.kill()
                self._child.kill()
            elif self._child.returncode is None:
                os.killpg(self._child.pid, signal.SIGKILL)
