"""The LLVM instructions that stand for the functions of `jit.intrinsics`."""

from collections.abc import Callable
from functools import wraps

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.intrinsics import (
    LOW_63_BITS,
    copy_buffer,
    count_bits,
    lowest_bit,
    multiply_add,
    unsigned,
)

Typer = Callable[..., Signature]
Emitter = Callable[[BaseContext, ir.IRBuilder, Signature, list[ir.Value]], ir.Value]


def define_call(function: Callable[..., object], typer: Typer, emit: Emitter) -> None:
    """Have compiled code replace each call of the function by what `emit` builds.

    `typer` gets the arguments' types, and returns the signature to which they are converted.
    """

    @wraps(function)  # Numba matches a call's arguments with the function's parameters.
    def typer_with_parameters(*arguments: numba.types.Type) -> Signature:
        return typer(*arguments)

    extending.type_callable(function)(lambda _context: typer_with_parameters)
    extending.lower_builtin(function, numba.types.VarArg(numba.types.Any))(emit)


def _emit_multiply_add(
    _context: BaseContext, builder: ir.IRBuilder, _signature: Signature, values: list[ir.Value]
) -> ir.Value:
    number, factor, term = values
    return builder.and_(builder.add(builder.mul(number, factor), term), number.type(LOW_63_BITS))


def _emit_copy(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, values: list[ir.Value]
) -> ir.Value:
    target, source = (context.make_array(signature.args[0])(context, builder, v) for v in values)
    cgutils.raw_memmove(builder, target.data, source.data, source.nitems, 1)
    return context.get_dummy_value()


def _of_int64(*arguments: object) -> Signature:
    return numba.int64(*[numba.int64] * len(arguments))


define_call(copy_buffer, lambda *_types: numba.void(*[numba.uint8[::1]] * 2), _emit_copy)
define_call(unsigned, lambda _: numba.uint64(numba.int64), lambda _c, _b, _s, values: values[0])
define_call(multiply_add, _of_int64, _emit_multiply_add)
define_call(count_bits, _of_int64, lambda _context, builder, _s, values: builder.ctpop(values[0]))
define_call(
    lowest_bit,
    _of_int64,
    lambda _context, builder, _s, values: builder.cttz(values[0], ir.IntType(1)(False)),
)
