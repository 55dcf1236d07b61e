"""Functions that are plain Python, and in compiled code become LLVM instructions."""

import numba
from llvmlite import ir
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.calls import define_call

_LOW_63_BITS = (1 << 63) - 1


def count_bits(bits: int) -> int:
    """Return how many bits of a non-negative 64-bit integer are set."""
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """Return the index of the lowest set bit of a positive 64-bit integer."""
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


define_call(multiply_add, _of_int64, _emit_multiply_add)
define_call(count_bits, _of_int64, lambda _context, builder, _s, values: builder.ctpop(values[0]))
define_call(
    lowest_bit,
    _of_int64,
    lambda _context, builder, _s, values: builder.cttz(values[0], ir.IntType(1)(False)),
)
