"""Compiled code that is written once for all games, and specialized for each."""

import dis
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import ParamSpec, TypeVar, cast

from kartentisch.jit.target import target

P = ParamSpec("P")
T = TypeVar("T")

PLACEHOLDER = object()
_templates: set[object] = set()


def template(function: Callable[P, T]) -> Callable[P, T]:
    """Mark a kernel for any game. `specialize` replaces `PLACEHOLDER` in it by a game's kernels.

    Each specialized copy has its own name. Numba could dispatch on the struct's type instead, but
    it names each such overload with a per-process counter. Two processes that share a cache could
    then give different code the same symbol.
    """
    _templates.add(function)
    return function


def specialize(function: Callable[P, T], kernels: object, *, nogil: bool = True) -> Callable[P, T]:
    """Return a template as an entry point for one game.

    Pass `nogil=False` for calls that take only microseconds.
    """
    # This runs for every move, and the cast's type is quoted and never evaluated.
    return cast("Callable[P, T]", _entry_point_for(function, cast(ModuleType, kernels), nogil))


@cache
def _entry_point_for(function: FunctionType, kernels: ModuleType, nogil: bool) -> object:
    return target.entry_point(_copy_for(function, kernels), nogil=nogil)


@cache
def _copy_for(function: FunctionType, kernels: ModuleType) -> FunctionType:
    names = dict(function.__globals__)
    steps = dis.get_instructions(function)
    for name in {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}:
        if names.get(name) is PLACEHOLDER:
            names[name] = kernels
        elif isinstance(names.get(name), FunctionType) and names[name] in _templates:
            names[name] = target.inlined(_copy_for(names[name], kernels))
    copy = FunctionType(function.__code__, names)
    copy.__qualname__ += "_" + kernels.__name__.replace(".", "_")
    return copy
