"""The LLVM code between a browser's Python and Numba's functions."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

from kartentisch.jit.native.objects import OBJECT, call_c

_POINTER, _INT32, _INT64 = cgutils.voidptr_t, ir.IntType(32), ir.IntType(64)
# These functions take or return a `Py_ssize_t`, which has 32 bits in a browser. Numba's code calls
# them with the types here, the result first, and so must go through `adapters`.
SIZED_CALLS = {
    "PyTuple_New": (_POINTER, _INT64),
    "PyTuple_SetItem": (_INT32, _POINTER, _INT64, _POINTER),
    "PySequence_GetItem": (_POINTER, _POINTER, _INT64),
    "PySequence_Size": (_INT64, _POINTER),
}
ADAPTED = "adapted_"


def adapters() -> ir.Module:
    """Return a function for each of `SIZED_CALLS`, which narrows the sizes and passes them on."""
    module = ir.Module()
    for name, (result, *parameters) in SIZED_CALLS.items():
        function = ir.Function(module, ir.FunctionType(result, parameters), ADAPTED + name)
        builder = ir.IRBuilder(function.append_basic_block())
        narrow = [builder.trunc(a, _INT32) if a.type == _INT64 else a for a in function.args]
        if result == _INT64:
            builder.ret(builder.sext(call_c(builder, name, _INT32, *narrow), _INT64))
        else:
            builder.ret(call_c(builder, name, result, *narrow))
    return module


def wrapper(name: str, compiled: Any) -> ir.Module:
    """Return a function that reads an entry point's arguments from slots, and boxes its result."""
    context, described, module = compiled.target_context, compiled.fndesc, ir.Module()
    inner, kinds = context.declare_function(module, described), described.argtypes
    function = ir.Function(module, ir.FunctionType(_POINTER, [_INT64.as_pointer()]), name)
    builder, packer = ir.IRBuilder(function.append_basic_block()), context.get_arg_packer(kinds)
    slots = (builder.gep(function.args[0], [_INT32(at)]) for at in range(len(inner.args)))
    flat = [
        builder.load(builder.bitcast(next(slots), kind.as_pointer()), align=1)
        for kind in packer.argument_types
    ]
    status, result = context.call_conv.call_function(
        builder, inner, described.restype, kinds, packer.from_arguments(builder, flat)
    )
    with builder.if_then(status.is_error):
        call_c(builder, "abort", ir.VoidType())
    builder.ret(_boxed(context, builder, described.restype, result))
    return module


def _boxed(context: Any, builder: ir.IRBuilder, kind: Any, value: ir.Value) -> ir.Value:
    if kind == numba.types.none:
        return call_c(builder, "Py_GetConstant", _POINTER, _INT32(0))
    if kind == OBJECT:
        return builder.inttoptr(value, _POINTER)
    if kind == numba.float64:
        return call_c(builder, "PyFloat_FromDouble", _POINTER, value)
    if isinstance(kind, numba.types.Integer):
        wide = context.cast(builder, value, kind, numba.int64)
        return call_c(builder, "PyLong_FromLongLong", _POINTER, wide)
    if kind == numba.boolean:
        return call_c(builder, "PyBool_FromLong", _POINTER, builder.zext(value, _INT32))
    boxed = call_c(builder, ADAPTED + "PyTuple_New", _POINTER, _INT64(len(kind)))
    for index, member in enumerate(kind):
        item = _boxed(context, builder, member, builder.extract_value(value, index))
        call_c(builder, ADAPTED + "PyTuple_SetItem", _INT32, boxed, _INT64(index), item)
    return boxed
