"""Functions that are plain Python, and in compiled code become LLVM instructions."""

from collections.abc import Callable

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import FloatRows, Floats, Ints
from kartentisch.jit.decorators import OPTIONS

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


replace_calls(count_bits, numba.int64, lambda _c, builder, _s, values: builder.ctpop(values[0]))
replace_calls(
    lowest_bit,
    numba.int64,
    lambda context, builder, _s, values: builder.cttz(
        values[0], context.get_constant(numba.boolean, False)
    ),
)


def sum_rows(
    out: Floats, start: Floats, matrix: FloatRows, rows: Ints, scales: Floats, count: int
) -> None:
    """Set `out` to `start` plus the first `count` of the given rows of the matrix, each scaled.

    All arrays are fields of structs. In compiled code, the whole sum stays in vector registers.
    """
    width = range(len(matrix[0]))
    terms = [(scales[index], matrix[rows[index]]) for index in range(count)]
    for column in width:
        out[column] = start[column] + sum(scale * row[column] for scale, row in terms)


def _emit_sum_rows(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> None:
    out, start, matrix, rows, scales = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args[:5], arguments, strict=False)
    )
    width = signature.args[2].shape[1]
    row_type, lane = ir.VectorType(ir.FloatType(), width), ir.IntType(32)

    def row_at(floats: ir.Value, index: ir.Value) -> ir.Value:
        return builder.gep(floats, [builder.mul(index, index.type(width))])

    def load(floats: ir.Value) -> ir.Value:
        return builder.load(builder.bitcast(floats, row_type.as_pointer()), align=4)

    total = cgutils.alloca_once_value(builder, load(start))
    with cgutils.for_range(builder, arguments[5]) as loop:
        row = load(row_at(matrix, builder.load(builder.gep(rows, [loop.index]))))
        scale = builder.load(builder.gep(scales, [loop.index]))
        first = builder.insert_element(row_type(None), scale, lane(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(lane, width)(None))
        term = builder.fmul(row, spread, flags=["contract"])
        builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
    builder.store(builder.load(total), builder.bitcast(out, row_type.as_pointer()), align=4)


_sum_rows = extending.intrinsic(
    lambda _context, a, b, c, d, e, f: (numba.void(a, b, c, d, e, numba.int64), _emit_sum_rows)
)
extending.overload(sum_rows, jit_options=OPTIONS, strict=False)(
    lambda *_types: lambda a, b, c, d, e, f: _sum_rows(a, b, c, d, e, f)
)
