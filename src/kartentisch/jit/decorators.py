"""The decorators that mark functions for compiling."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, ParamSpec, TypeVar, cast, get_type_hints

import numba
from numba.core import event

from kartentisch.jit.arrays import Buffer
from kartentisch.jit.cache import MachineCodeCache
from kartentisch.jit.linking import OPTIONS, EntryCompiler, define_kernel
from kartentisch.jit.objects import OBJECT, Items

P = ParamSpec("P")
T = TypeVar("T")

DeckBytes = Annotated[bytes, "deck"]
_NUMBA_TYPES = {
    int: numba.int64,
    Buffer: numba.uint8[::1],
    Items: OBJECT,
    DeckBytes: numba.typeof(b""),
}


def kernel(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this function, inlined."""
    define_kernel(function, inline=True)
    return function


def subroutine(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this long function, which is compiled once instead of inlined."""
    define_kernel(function, inline=False)
    return function


def entry_point(function: Callable[P, T], *, nogil: bool) -> Callable[P, T]:
    """Return the function as one that Python can call, compiled on first use and cached on disk."""
    options = OPTIONS | {"nogil": nogil, "no_cfunc_wrapper": True, "pipeline_class": EntryCompiler}
    dispatcher = numba.njit(**options)(function)
    dispatcher._cache = MachineCodeCache(function)
    return cast(Callable[P, T], dispatcher)


def typed_entry_point(function: Callable[P, T]) -> Callable[[], Callable[P, T]]:
    """Compile a very short function for one signature, and skip Numba's type dispatch.

    Calling the result gives the machine code. That code trusts each argument to be what its
    annotation says: `int`, `Buffer`, `Items` or `DeckBytes`.
    """

    @cache
    def machine_code() -> Callable[P, T]:
        if numba.config.DISABLE_JIT:
            return function
        *hints, _result = get_type_hints(function, include_extras=True).values()
        dispatcher: numba.core.dispatcher.Dispatcher = entry_point(function, nogil=False)
        return cast(Callable[P, T], dispatcher.compile(tuple(_NUMBA_TYPES[hint] for hint in hints)))

    return machine_code


class _FirstCompile(event.Listener):
    def __init__(self, notify: Callable[[], None]) -> None:
        self._pending = [notify]

    def on_start(self, _event: object) -> None:
        while self._pending:
            self._pending.pop()()

    def on_end(self, _event: object) -> None:
        """Numba requires this method too."""


@contextmanager
def on_first_compile(notify: Callable[[], None]) -> Iterator[None]:
    """Call `notify` once, if anything in the block turns out to need compiling."""
    with event.install_listener("numba:compile", _FirstCompile(notify)):
        yield
