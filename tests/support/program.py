"""Helpers that run the real program in a process of its own."""

import io
import os
import re
import select
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from unittest.mock import patch

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "kartentisch"]


def run(*arguments, typed="", cwd=None, **environment):
    """Run the command line with this input and these environment variables."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"COLUMNS": "80", "LC_ALL": "C.UTF-8"} | environment,
        timeout=600,
    )


def complaint(*arguments, **options):
    """Run the command line with bad input, and return its one line of error."""
    result = run(*arguments, **options)
    lines = [line for line in result.stderr.splitlines() if not line.startswith("Compiling")]
    assert (result.returncode, len(lines)) == (2, 1), result.stderr
    return lines[0]


def quick_complaint(*arguments):
    """The same as `complaint`, but in this process, which saves a second or two."""
    from kartentisch.cli import app

    with (
        patch.object(sys, "argv", ["kartentisch", *map(str, arguments)]),
        patch("kartentisch.server.http.running.run", side_effect=AssertionError("it serves")),
        redirect_stderr(io.StringIO()) as said,
        pytest.raises(SystemExit) as stop,
    ):
        app.run()
    lines = [line for line in said.getvalue().splitlines() if not line.startswith("Compiling")]
    assert (stop.value.code, len(lines)) == (2, 1), lines
    return lines[0]


@contextmanager
def serving(*arguments, command=(*COMMAND, "serve"), **options):
    """A server in a process of its own: the process, and its address."""
    command = [*command, "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            process.said = ""
            while "Ctrl-C" not in (line := process.stdout.readline()):
                assert line, process.said
                process.said += line
            yield process, re.search(r"http://\S+", process.said)[0]
        finally:
            process.kill()


def ends(pid):
    """Wait for any process on Linux, and return whether it has ended."""
    try:
        handle = os.pidfd_open(pid)
    except ProcessLookupError:
        return True
    with open(handle, "rb") as process:
        return bool(select.select([process], [], [], 120)[0])
