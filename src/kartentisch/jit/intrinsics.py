"""Functions that are plain Python, and in compiled code become LLVM instructions."""

from collections.abc import Callable
from functools import wraps

import numba
from llvmlite import ir
from numba import extending
from numba.core.base import BaseContext
from numba.core.typing import Signature

_LOW_63_BITS = (1 << 63) - 1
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


def unsigned(index: int) -> int:
    """Return an index that is 0 or more, in a form that compiled code need not test for its sign.

    Use it only inside brackets, since arithmetic with signed numbers would make it a float.
    """
    return index


def count_bits(bits: int) -> int:
    """Return how many bits of a non-negative 64-bit integer are set."""
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """Return the index of the lowest set bit of a 64-bit integer. For 0, it is arbitrary."""
    return int(bits & -bits).bit_length() - 1


def multiply_add(number: int, factor: int, term: int) -> int:
    """Return the low 63 bits of `number * factor + term`.

    Numba's own arithmetic will not do where it overflows. It tells LLVM that it never does.
    """
    return int(number) * factor + term & _LOW_63_BITS


def _emit_multiply_add(
    _context: BaseContext, builder: ir.IRBuilder, _signature: Signature, values: list[ir.Value]
) -> ir.Value:
    number, factor, term = values
    return builder.and_(builder.add(builder.mul(number, factor), term), number.type(_LOW_63_BITS))


def _of_int64(*arguments: object) -> Signature:
    return numba.int64(*[numba.int64] * len(arguments))


define_call(unsigned, lambda _: numba.uint64(numba.int64), lambda _c, _b, _s, values: values[0])
define_call(multiply_add, _of_int64, _emit_multiply_add)
define_call(count_bits, _of_int64, lambda _context, builder, _s, values: builder.ctpop(values[0]))
define_call(
    lowest_bit,
    _of_int64,
    lambda _context, builder, _s, values: builder.cttz(values[0], ir.IntType(1)(False)),
)
