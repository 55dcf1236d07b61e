"""Functions that are plain Python, and in compiled code become LLVM instructions."""

from collections.abc import Callable

import numba
from llvmlite import ir
from numba import extending
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.decorators import OPTIONS

_LOW_63_BITS = (1 << 63) - 1
Emitter = Callable[[BaseContext, ir.IRBuilder, Signature, list[ir.Value]], ir.Value]


def replace_calls(function: Callable[..., object], result: numba.types.Type, emit: Emitter) -> None:
    """Have compiled code replace each call of a one-argument function by what `emit` builds."""
    instruction = extending.intrinsic(lambda _context, value: (result(value), emit))
    extending.overload(function, jit_options=OPTIONS, strict=False)(
        lambda *_types: lambda value: instruction(value)
    )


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


_multiply_add = extending.intrinsic(
    lambda _context, a, b, c: (numba.int64(*[numba.int64] * 3), _emit_multiply_add)
)
extending.overload(multiply_add, jit_options=OPTIONS, strict=False)(
    lambda *_types: lambda a, b, c: _multiply_add(a, b, c)
)
replace_calls(count_bits, numba.int64, lambda _c, builder, _s, values: builder.ctpop(values[0]))
replace_calls(
    lowest_bit,
    numba.int64,
    lambda context, builder, _s, values: builder.cttz(
        values[0], context.get_constant(numba.boolean, False)
    ),
)
