"""The calls of Python's C API that stand for the functions of `jit.objects`."""

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.native.intrinsics import define_call
from kartentisch.jit.objects import copy_ints, int_tuple, picked

_POINTER, _INT = cgutils.voidptr_t, ir.IntType(64)


class _ObjectType(numba.types.Opaque):
    """The address of a Python object, which passes in and out of compiled code as it is."""


class _ObjectModel(extending.models.PrimitiveModel):
    """An integer, unlike a pointer, takes up the same room in WebAssembly as it does here."""

    def __init__(self, models: object, kind: _ObjectType) -> None:
        super().__init__(models, kind, _INT)


OBJECT = _ObjectType("object")
extending.register_model(_ObjectType)(_ObjectModel)
extending.unbox(_ObjectType)(
    lambda _kind, pointer, unboxer: extending.NativeValue(unboxer.builder.ptrtoint(pointer, _INT))
)
extending.box(_ObjectType)(lambda _kind, address, boxer: boxer.builder.inttoptr(address, _POINTER))


def call_c(builder: ir.IRBuilder, name: str, result: ir.Type, *arguments: ir.Value) -> ir.Value:
    """Call a function of Python's C API, or of the C library."""
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _emit_tuple(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    *addresses, array, count = arguments
    items = [builder.inttoptr(address, _POINTER) for address in addresses]
    kind = signature.args[-2]
    values = context.make_array(kind)(context, builder, array).data
    result = call_c(builder, "PyTuple_New", _POINTER, count)
    with cgutils.for_range(builder, count) as loop:
        stored = builder.load(builder.gep(values, [loop.index]))
        value = context.cast(builder, stored, kind.dtype, numba.int64)
        maker = "PySequence_GetItem" if items else "PyLong_FromLongLong"
        item = call_c(builder, maker, _POINTER, *items, value)
        call_c(builder, "PyTuple_SetItem", ir.IntType(32), result, loop.index, item)
    return builder.ptrtoint(result, _INT)


def _emit_copy_ints(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    items, kind = builder.inttoptr(arguments[0], _POINTER), signature.args[1]
    target = context.make_array(kind)(context, builder, arguments[1])
    length = call_c(builder, "PySequence_Size", _INT, items)
    count = builder.select(builder.icmp_signed("<", length, target.nitems), length, target.nitems)
    with cgutils.for_range(builder, count) as loop:
        item = call_c(builder, "PySequence_GetItem", _POINTER, items, loop.index)
        value = call_c(builder, "PyLong_AsLongLong", _INT, item)
        call_c(builder, "Py_DecRef", ir.VoidType(), item)
        stored = context.cast(builder, value, numba.int64, kind.dtype)
        builder.store(stored, builder.gep(target.data, [loop.index]))
    return count


define_call(picked, lambda items, array, _count: OBJECT(items, array, numba.int64), _emit_tuple)
define_call(int_tuple, lambda array, _count: OBJECT(array, numba.int64), _emit_tuple)
define_call(copy_ints, numba.int64, _emit_copy_ints)
