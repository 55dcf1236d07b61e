"""The decorators that mark functions for compiling."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import ParamSpec, TypeVar

from kartentisch.jit.target import target

P = ParamSpec("P")
T = TypeVar("T")


def kernel(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this function, inlined."""
    target.define_kernel(function, inline=True)
    return function


def subroutine(function: Callable[P, T]) -> Callable[P, T]:
    """Let compiled code call this long function, which need not be inlined."""
    target.define_kernel(function, inline=False)
    return function


def typed_entry_point(function: Callable[P, T]) -> Callable[[], Callable[P, T]]:
    """Compile a very short function for one signature, and skip Numba's type dispatch.

    Calling the result gives the machine code. That code trusts each argument to be what its
    annotation says: `int`, `Buffer`, `Items` or `DeckBytes`.
    """
    return cache(partial(target.typed_entry_point, function))


def on_first_compile(notify: Callable[[], None]) -> AbstractContextManager[None]:
    """Call `notify` once, if anything in the block turns out to need compiling."""
    return target.on_first_compile(notify)
