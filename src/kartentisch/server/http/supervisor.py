"""Run a command, and kill it when this program's input closes: python supervisor.py COMMAND

The input closes however the parent ends, even if it is killed. A tunnel that outlived its server
would expose the next program that listens on that port.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

import psutil


def main() -> None:
    child = psutil.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def kill_when_input_closes() -> None:
        os.read(sys.stdin.fileno(), 1)
        # A package manager may install a launcher, whose child is the real program.
        for process in (*child.children(recursive=True), child):
            with suppress(psutil.Error):
                process.kill()

    threading.Thread(target=kill_when_input_closes, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main()
