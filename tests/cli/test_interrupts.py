"""Ctrl-C ends every way of starting quietly, however early it comes."""

import subprocess
import sys
import tomllib

import pytest

from tests.support.program import ROOT

INTERRUPT_AT_IMPORT = """
import signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
sys.argv[1:] = ["play", "kalter-schlag"]
"""
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
STARTS = {
    "python -m": "import runpy; runpy.run_module('kartentisch', run_name='__main__')",
    "console script": "from {0} import {1}; {1}()".format(
        *PROJECT["scripts"]["kartentisch"].split(":")
    ),
    "./play": "exec(open('play').read())",
}


@pytest.mark.parametrize(
    ("start", "module"),
    [
        ("python -m", "dataclasses"),
        ("python -m", "numba"),
        ("console script", "typer"),
        ("./play", "hashlib"),
    ],
)
def test_ctrl_c_during_an_import_prints_no_traceback(start, module):
    program = INTERRUPT_AT_IMPORT.format(module=module) + STARTS[start]
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, input="", capture_output=True, text=True
    )
    assert (result.returncode, result.stderr.strip()) == (130, "")
