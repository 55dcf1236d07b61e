"""Tuples that compiled code builds or reads, several times as fast as Python would.

Use these only in a `@typed_entry_point`, which holds the GIL. A new tuple must be returned exactly
once, since compiled code counts no references.
"""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import Ints
from kartentisch.jit.intrinsics import define_call

T = TypeVar("T")
Items = Annotated[Sequence[Any], "object"]  # This annotates any Python sequence as an argument.


class _ObjectType(numba.types.Opaque):
    """A pointer to a Python object, which passes in and out of compiled code as it is."""


OBJECT = _ObjectType("object")
extending.register_model(_ObjectType)(extending.models.OpaqueModel)
extending.unbox(_ObjectType)(lambda _kind, pointer, _unboxer: extending.NativeValue(pointer))
extending.box(_ObjectType)(lambda _kind, pointer, _boxer: pointer)


def picked(items: Sequence[T], indexes: Ints, count: int) -> tuple[T, ...]:
    """Return the items at the first `count` indexes."""
    return tuple([items[indexes[at]] for at in range(count)])


def int_tuple(values: Ints, count: int) -> tuple[int, ...]:
    """Return the first `count` values."""
    return tuple([values[at] for at in range(count)])


def copy_ints(items: Sequence[int], target: Ints) -> int:
    """Copy as many numbers as fit, and return how many those are."""
    count = min(len(items), len(target))
    for at in range(count):
        target[at] = items[at]
    return count


_POINTER, _INT = cgutils.voidptr_t, ir.IntType(64)


def _call(builder: ir.IRBuilder, name: str, result: ir.Type, *arguments: ir.Value) -> ir.Value:
    """Call a function of Python's C API."""
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _emit_tuple(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    *items, array, count = arguments
    kind = signature.args[-2]
    values = context.make_array(kind)(context, builder, array).data
    result = _call(builder, "PyTuple_New", _POINTER, count)
    with cgutils.for_range(builder, count) as loop:
        stored = builder.load(builder.gep(values, [loop.index]))
        value = context.cast(builder, stored, kind.dtype, numba.int64)
        maker = "PySequence_GetItem" if items else "PyLong_FromLongLong"
        item = _call(builder, maker, _POINTER, *items, value)
        _call(builder, "PyTuple_SetItem", ir.IntType(32), result, loop.index, item)
    return result


def _emit_copy_ints(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    items, kind = arguments[0], signature.args[1]
    target = context.make_array(kind)(context, builder, arguments[1])
    length = _call(builder, "PySequence_Size", _INT, items)
    count = builder.select(builder.icmp_signed("<", length, target.nitems), length, target.nitems)
    with cgutils.for_range(builder, count) as loop:
        item = _call(builder, "PySequence_GetItem", _POINTER, items, loop.index)
        value = _call(builder, "PyLong_AsLongLong", _INT, item)
        _call(builder, "Py_DecRef", ir.VoidType(), item)
        stored = context.cast(builder, value, numba.int64, kind.dtype)
        builder.store(stored, builder.gep(target.data, [loop.index]))
    return count


define_call(picked, lambda items, array, _count: OBJECT(items, array, numba.int64), _emit_tuple)
define_call(int_tuple, lambda array, _count: OBJECT(array, numba.int64), _emit_tuple)
define_call(copy_ints, numba.int64, _emit_copy_ints)
