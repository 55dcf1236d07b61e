"""A program for `exec=`, good or bad: own_program.py MANNER [LOG]. It imports no Kartentisch."""

import json
import os
import shlex
import subprocess
import sys
import threading


def spec(manner="first", *more):
    return "exec=" + shlex.join([sys.executable, "-S", __file__, manner, *map(str, more)])


def logged(path):
    """Return the process id and the request, for each line that the program has read."""
    return [json.loads(line) for line in path.read_text().splitlines()]


def hang_with_a_child():
    child = subprocess.Popen([sys.executable, "-S", "-c", "import signal; signal.pause()"])
    note({"child": child.pid})
    threading.Event().wait()


def note(request):
    for path in sys.argv[2:]:
        with open(path, "a") as log:
            log.write(json.dumps([os.getpid(), request]) + "\n")


ANSWERS = {
    "first": lambda view: json.dumps({"move": view["legal_moves"][0], "mood": "fine"}),
    "cheats": lambda view: '{"move": "Z9"}',
    "reports": lambda view: '{"error": "no idea"}',
    "babbles": lambda view: "Hello \x1b[2J",
    "counts": lambda view: '{"move": 1}',
    "nests": lambda view: "[" * 50_000,
    "floods": lambda view: "x" * 10_000_000,
    "crashes": lambda view: os._exit(3),
    "hangs": lambda view: hang_with_a_child(),
}

if __name__ == "__main__":
    for line in sys.stdin:
        note(request := json.loads(line))
        if request["type"] == "choose":
            os.write(1, ANSWERS[sys.argv[1]](request["view"]).encode() + b"\n")
    note({"type": "closed"})
