"""Machine code kept on disk. A cache that is damaged, full or unwritable costs only time.

Numba's own cache will not do. It misses a change to a kernel in another file, raises when a file
is damaged or cannot be written, and runs whatever bytes it finds.
"""

import inspect
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

import llvmlite
import numba
import numpy as np
from numba.core import caching, serialize
from numba.core.base import BaseContext
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys

from kartentisch.core.caches import folder_in_use
from kartentisch.core.folders import cache_folder

COMPILED_PACKAGES = ("jit", "games", "search", "rl")
_CHECKSUM_SIZE = sha256().digest_size


@cache
def source_digest(*options: object) -> str:
    """Return a digest of all the source that machine code can be made from, and of the compiler."""
    versions = (
        sys.implementation.cache_tag,
        numba.__version__,
        llvmlite.__version__,
        np.__version__,
    )
    digest = sha256(repr((versions, *options)).encode())
    root = Path(__file__).parents[2]
    for package in COMPILED_PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class MachineCodeCache(caching.NullCache):
    """The cache of one entry point. Each signature has a file, which starts with a checksum."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function

    def load_overload(self, signature: object, context: BaseContext) -> CompileResult | None:
        """Return the stored code. With None, Numba compiles it and saves it again."""
        # Stored code needs only the runtime's symbols. A refresh would import all Numba's library.
        rtsys.initialize(context)
        try:
            stored = self._path(signature, context).read_bytes()
        except OSError:
            return None
        checksum, code = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
        if sha256(code).digest() != checksum:
            return None
        return CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: object, result: CompileResult) -> None:
        """Store the code in one step, if the disk allows it."""
        if result.library.has_dynamic_globals:  # It holds addresses that only this process has.
            return
        code = serialize.dumps(result._reduce())
        with suppress(OSError):
            path = self._path(signature, result.target_context)
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{token_hex(8)}.tmp")
            try:
                draft.write_bytes(sha256(code).digest() + code)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, signature: object, context: BaseContext) -> Path:
        """The function's own file is part of the key, since it may lie outside the package."""
        function, processor = self._function, context.codegen().magic_tuple()
        key = repr((function.__module__, function.__qualname__, str(signature), processor))
        digest = sha256(key.encode() + Path(inspect.getfile(function)).read_bytes())
        version = source_digest(numba.config.BOUNDSCHECK, numba.config.OPT)
        folder = folder_in_use(cache_folder(), version)
        return folder / f"{function.__name__}-{digest.hexdigest()[:16]}.nbc"
