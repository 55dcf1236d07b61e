"""The folders of compiled code: one for each version, removed once nothing uses it any more."""

import os
import re
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

# Going by age lets several installations share the cache, and never evict each other.
DAYS_UNUSED = 30
_OUR_FOLDER = re.compile(r"[0-9a-f]{16}")
_OUR_FILE = re.compile(r"\w+-[0-9a-f]{16}\.(nbc|[0-9a-f]{16}\.tmp)")


@cache
def folder_in_use(root: Path, digest: str) -> Path:
    """Return this version's folder, after noting that it is used and removing the unused ones.

    A process that loses its folder keeps the code that it has loaded, and compiles the rest again.
    """
    own, oldest = root / digest, time.time() - DAYS_UNUSED * 24 * 60 * 60
    with suppress(OSError):
        os.utime(own)
    with suppress(OSError):
        for folder in root.iterdir():
            if folder != own and _OUR_FOLDER.fullmatch(folder.name):
                _remove_if_unused(folder, oldest)
    return own


def _remove_if_unused(folder: Path, oldest: float) -> None:
    """The user may have chosen a root that holds other things, so only our own files go."""
    with suppress(OSError):
        if folder.is_symlink() or folder.stat().st_mtime >= oldest:
            return
        if ours := [path for path in folder.iterdir() if _OUR_FILE.fullmatch(path.name)]:
            for path in ours:
                path.unlink(missing_ok=True)
            folder.rmdir()  # This fails if anything else is in it.
