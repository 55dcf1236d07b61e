"""Fixed-size structs, whose bytes plain Python and compiled code share."""

import ctypes
from collections.abc import Callable
from typing import Annotated, TypeVar, cast, get_type_hints

import numpy as np

from kartentisch.jit.arrays import Buffer, Ints
from kartentisch.jit.target import target

T = TypeVar("T")

Int8 = Annotated[int, ctypes.c_int8]
Int32 = Annotated[int, ctypes.c_int32]
_CACHE_LINE = 64


def struct(declaration: type[T]) -> type[T]:
    """Make a ctypes structure of a class. A field is a struct, or annotated with a ctypes type."""
    hints = get_type_hints(declaration, include_extras=True)
    fields = [(name, getattr(hint, "__metadata__", [hint])[0]) for name, hint in hints.items()]
    members = {"_fields_": fields, "__doc__": declaration.__doc__, "__annotations__": hints}
    return cast(type[T], type(declaration.__name__, (ctypes.Structure,), members))


def new_buffer(structure: type, *count: int) -> Buffer:
    """Return zeroed bytes for one struct, or a row of them for each of `count` structs."""
    size = ctypes.sizeof(structure)
    return np.zeros((*count, size) if count else size, np.uint8)


def aligned_buffer(structure: type) -> Buffer:
    """Return zeroed bytes that start on a cache line, so that no vector load straddles two."""
    size = ctypes.sizeof(structure)
    padded = np.zeros(size + _CACHE_LINE, np.uint8)
    return padded[-padded.ctypes.data % _CACHE_LINE :][:size]


def struct_view(structure: type[T]) -> Callable[[Buffer | Ints], T]:
    """Return a kernel that shows an array's bytes as this struct, without copying them.

    In compiled code, the struct does not keep the array alive.
    """
    layout = cast(type[ctypes.Structure], structure)

    def view(buffer: Buffer | Ints) -> T:
        return layout.from_buffer(buffer)  # type: ignore[arg-type, return-value]

    target.define_view(view, layout)
    return view


def local_struct(structure: type[T]) -> Callable[[], T]:
    """Return a kernel that makes this struct, with any content, for the calling function alone."""

    def make() -> T:
        return structure()

    target.define_local(make, cast(type[ctypes.Structure], structure))
    return make
