"""Python functions as Numba's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import ParamSpec, TypeVar, cast, get_type_hints

import numba
from llvmlite import ir
from numba import extending
from numba.core import event, typing
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import Buffer
from kartentisch.jit.native.cache import MachineCodeCache
from kartentisch.jit.native.intrinsics import Typer
from kartentisch.jit.native.objects import OBJECT
from kartentisch.jit.objects import DeckBytes, Items

P = ParamSpec("P")
T = TypeVar("T")

# Nothing allocates, so reference counts would be waste. Nothing divides by zero.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_NUMBA_TYPES = {
    int: numba.int64,
    Buffer: numba.uint8[::1],
    Items: OBJECT,
    DeckBytes: numba.typeof(b""),
}


def define_kernel(function: Callable[..., object], *, inline: bool) -> None:
    """Have compiled code call the function's `njit` version, with signed integers of 64 bits.

    `register_jitable` would compile it again for each width of integer, and each kind of caller.
    """
    jit = numba.njit(forceinline=inline, no_cpython_wrapper=True, **OPTIONS)
    compiled = cache(lambda: jit(function))  # Most runs find all their code in the cache.

    def typer_for(context: typing.Context) -> Typer:
        @wraps(function)
        def typer(*arguments: numba.types.Type) -> Signature:
            widened = tuple(map(_widened, arguments))
            return context.resolve_function_type(numba.typeof(compiled()), widened, {})

        return typer

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        return context.get_function(numba.typeof(compiled()), signature)(builder, values)

    extending.type_callable(function)(typer_for)
    extending.lower_builtin(function, numba.types.VarArg(numba.types.Any))(emit)


def _widened(kind: numba.types.Type) -> numba.types.Type:
    return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind


def inlined(function: Callable[P, T]) -> Callable[P, T]:
    """Return a version of the function that Numba pastes into its callers before it types them.

    Numba optimizes each function together with all that it calls, so fewer levels compile sooner.
    """
    return cast(Callable[P, T], numba.njit(inline="always", **OPTIONS)(function))


def entry_point(function: Callable[P, T], *, nogil: bool) -> Callable[P, T]:
    """Return the function as one that Python can call, compiled on first use and cached on disk."""
    dispatcher = numba.njit(nogil=nogil, **OPTIONS)(function)
    dispatcher._cache = MachineCodeCache(function)
    return cast(Callable[P, T], dispatcher)


def typed_entry_point(function: Callable[P, T]) -> Callable[P, T]:
    """Return the machine code for the one signature that the annotations give."""
    if numba.config.DISABLE_JIT:
        return function
    *hints, _result = get_type_hints(function, include_extras=True).values()
    dispatcher: numba.core.dispatcher.Dispatcher = entry_point(function, nogil=False)
    return cast(Callable[P, T], dispatcher.compile(tuple(_NUMBA_TYPES[hint] for hint in hints)))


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
