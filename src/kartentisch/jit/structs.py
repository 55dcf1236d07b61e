"""Fixed-size structs, whose bytes plain Python and compiled code share."""

import ctypes
from collections.abc import Callable
from typing import Annotated, TypeVar, cast, get_type_hints

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import Buffer, Ints
from kartentisch.jit.intrinsics import define_call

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


def copy_buffer(target: Buffer, source: Buffer) -> None:
    """Copy a contiguous buffer into another of its size. Assigning a slice would allocate."""
    target[:] = source


def _emit_copy(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
) -> ir.Value:
    target, source = (context.make_array(signature.args[0])(context, builder, v) for v in values)
    cgutils.raw_memmove(builder, target.data, source.data, source.nitems, 1)
    return context.get_dummy_value()


define_call(copy_buffer, lambda *_types: numba.void(*[numba.uint8[::1]] * 2), _emit_copy)


def struct_view(structure: type[T]) -> Callable[[Buffer | Ints], T]:
    """Return a kernel that shows an array's bytes as this struct, without copying them.

    In compiled code, the struct does not keep the array alive.
    """
    layout = cast(type[ctypes.Structure], structure)
    record = numba.from_dtype(_dtype(layout))

    def view(buffer: Buffer | Ints) -> T:
        return layout.from_buffer(buffer)  # type: ignore[arg-type, return-value]

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        array = context.make_array(signature.args[0])(context, builder, values[0])
        return builder.bitcast(array.data, context.get_value_type(record))

    define_call(view, lambda array: Signature(record, (array,), None), emit)
    return view


def local_struct(structure: type[T]) -> Callable[[], T]:
    """Return a kernel that makes this struct, with any content, for the calling function alone."""
    record = numba.from_dtype(_dtype(cast(type[ctypes.Structure], structure)))

    def make() -> T:
        return structure()

    def emit(context: BaseContext, builder: ir.IRBuilder, *_call: object) -> ir.Value:
        with builder.goto_entry_block():
            space = builder.alloca(context.get_data_type(record))
        space.align = record.dtype.alignment
        return space

    define_call(make, lambda: Signature(record, (), None), emit)
    return make


def _dtype(structure: type[ctypes.Structure]) -> np.dtype[np.void]:
    """Return the NumPy record type with the same layout. Numba needs nested arrays flattened."""
    names, formats, offsets = [], [], []
    for name, element, *_ in structure._fields_:
        shape = []
        while issubclass(element, ctypes.Array):
            shape.append(element._length_)
            element = element._type_  # type: ignore[assignment]  # On the class it is a type.
        item = _dtype(element) if issubclass(element, ctypes.Structure) else np.dtype(element)
        names.append(name)
        formats.append(np.dtype((item, tuple(shape))))
        offsets.append(getattr(structure, name).offset)
    size = ctypes.sizeof(structure)
    return np.dtype(
        {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}, align=True
    )
