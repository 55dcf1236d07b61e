"""Structs as Numba's records."""

import ctypes
from collections.abc import Callable

import numba
import numpy as np
from llvmlite import ir
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.native.intrinsics import define_call


def define_view(view: Callable[..., object], layout: type[ctypes.Structure]) -> None:
    """Have a call of `view` give its array's bytes as this struct."""
    record = numba.from_dtype(_dtype(layout))

    def emit(
        context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
    ) -> ir.Value:
        array = context.make_array(signature.args[0])(context, builder, values[0])
        return builder.bitcast(array.data, context.get_value_type(record))

    define_call(view, lambda array: Signature(record, (array,), None), emit)


def define_local(make: Callable[[], object], layout: type[ctypes.Structure]) -> None:
    """Have a call of `make` give this struct on the caller's stack."""
    record = numba.from_dtype(_dtype(layout))

    def emit(context: BaseContext, builder: ir.IRBuilder, *_call: object) -> ir.Value:
        with builder.goto_entry_block():
            space = builder.alloca(context.get_data_type(record))
        space.align = record.dtype.alignment
        return space

    define_call(make, lambda: Signature(record, (), None), emit)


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
