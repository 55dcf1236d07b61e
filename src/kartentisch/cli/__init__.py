"""The command line. This file imports nothing slow, so that an early Ctrl-C is caught too."""

import atexit
import gc
import sys

INTERRUPTED = 130


def main() -> None:
    """Run the command in `sys.argv`. Ctrl-C ends it with status 130 and no traceback."""
    atexit.register(gc.freeze)  # Collecting Numba's objects would delay the exit by 0.4 s.
    try:
        from kartentisch.cli.app import run

        run()
    except (Exception, KeyboardInterrupt) as error:
        if not _is_interrupt(error):
            raise
        sys.exit(INTERRUPTED)


def _is_interrupt(error: BaseException | None) -> bool:
    """An interrupted import can raise another error, which then has the interrupt as its cause."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None
