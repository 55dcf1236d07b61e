"""Packs: the files that a worker puts into its memory, with their Python already compiled.

A pack is gzipped. It has the size of its index in 8 characters, then that JSON list of each file's
path and size, and then the files' bytes.
"""

import gzip
import json
import shutil
from hashlib import sha256
from pathlib import Path

from kartentisch.site.build.sources import PYODIDE, Files, pyodide_folder
from kartentisch.site.build.tools import cached, node, run

_COMPILER = Path(__file__).with_name("compile.mjs")
# Alembic looks for source files, and AnyIO reads its own in order to import lazily.
_READ_AS_TEXT = "kartentisch/server/storage/migrations/", "anyio/__init__", "anyio/abc/__init__"


def _joined(files: Files) -> bytes:
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return b"".join([b"%8d" % len(index), index, *map(files.__getitem__, names)])


def pack(name: str, files: Files) -> bytes:
    """Return the pack. Compiling now saves a phone most of its start."""

    def make(folder: Path) -> None:
        kept = {each: files[each] for each in files if not _is_compiled(each)}
        compiled = _compiled({each: files[each] for each in files.keys() - kept}, folder / "work")
        (folder / "pack").write_bytes(gzip.compress(_joined(kept | compiled), mtime=0))

    recipe = PYODIDE.encode() + _COMPILER.read_bytes() + Path(__file__).read_bytes()
    key = sha256(recipe + _joined(files)).hexdigest()[:16]
    return (cached(f"pack-{name}", key, make) / "pack").read_bytes()


def _is_compiled(name: str) -> bool:
    return name.endswith(".py") and not name.startswith(_READ_AS_TEXT)


def _compiled(sources: Files, folder: Path) -> Files:
    """Only the browser's own version of Python can write its bytecode."""
    if not sources:
        return {}
    for name, content in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    run("compile Python for the browser", node(_COMPILER, pyodide_folder(), folder))
    compiled = {f"{name}c": (folder / f"{name}c").read_bytes() for name in sources}
    shutil.rmtree(folder)
    return compiled
