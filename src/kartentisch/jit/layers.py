"""The inner loops of the networks and their features, which compile to vector instructions.

All arrays are fields of structs, so that their widths are known when the code is compiled.
"""

from collections.abc import Iterator

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import Embeddings, FloatRows, Floats, Ints
from kartentisch.jit.intrinsics import define_call

# Embeddings are whole multiples of this step, as in Stockfish's NNUE. Their 16 bits add up twice as
# fast as floats, and hold any sum between -64 and 64.
EMBEDDING_STEP = 1 / 512
MIN_PLUS_WIDTH = 32  # The rows of `min_plus` have this many columns.
_FLOAT, _SHORT, _LANE, _WORD = ir.FloatType(), ir.IntType(16), ir.IntType(32), ir.IntType(64)


def sum_rows(
    out: Floats, start: Floats, matrix: FloatRows, rows: Ints, scales: Floats, count: int
) -> None:
    """Set `out` to `start` plus the first `count` of the given rows of the matrix, each scaled."""
    terms = [(scales[index], matrix[rows[index]]) for index in range(count)]
    for column in range(len(matrix[0])):
        out[column] = start[column] + sum(scale * row[column] for scale, row in terms)


def sum_positive_rows(out: Floats, start: Floats, matrix: FloatRows, scales: Floats) -> None:
    """Set `out` to `start` plus each row of the matrix whose scale is positive, scaled."""
    rows = [row for row in range(len(matrix)) if scales[row] > 0]
    sum_rows(out, start, matrix, rows, [scales[row] for row in rows], len(rows))


def min_plus(out: Ints, ceiling: Ints, row: Ints, term: int) -> None:
    """Set `out` to the row plus the term, but nowhere above the ceiling. All have 16 bits."""
    for column in range(MIN_PLUS_WIDTH):
        out[column] = min(ceiling[column], row[column] + term)


def sum_embeddings(out: Floats, start: Floats, table: Embeddings, values: Ints, slots: int) -> None:
    """Set `out` to `start` plus the row that each slot's value selects."""
    rows = [table[slot][values[slot]] for slot in range(slots)]
    for column in range(len(table[0][0])):
        out[column] = start[column] + EMBEDDING_STEP * sum(row[column] for row in rows)


def _pointers(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> Iterator[ir.Value]:
    """Yield the address of each argument that is an array."""
    for kind, value in zip(signature.args, arguments, strict=True):
        if isinstance(kind, numba.types.Array):
            yield context.make_array(kind)(context, builder, value).data


def _load(builder: ir.IRBuilder, address: ir.Value, vector: ir.VectorType) -> ir.Value:
    return builder.load(builder.bitcast(address, vector.as_pointer()), align=2)


def _store(builder: ir.IRBuilder, vector: ir.Value, address: ir.Value) -> None:
    builder.store(vector, builder.bitcast(address, vector.type.as_pointer()), align=2)


def _row(builder: ir.IRBuilder, matrix: ir.Value, index: ir.Value, row: ir.VectorType) -> ir.Value:
    return _load(builder, builder.gep(matrix, [builder.mul(index, index.type(row.count))]), row)


def _spread(builder: ir.IRBuilder, value: ir.Value, vector: ir.VectorType) -> ir.Value:
    first = builder.insert_element(vector(None), value, _LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_LANE, vector.count)(None))


def _add_scaled(builder: ir.IRBuilder, total: ir.Value, row: ir.Value, scale: ir.Value) -> ir.Value:
    spread = _spread(builder, scale, row.type)
    return builder.fadd(total, builder.fmul(row, spread, flags=["contract"]), flags=["contract"])


def _emit_sum_rows(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    out, start, matrix, rows, scales = _pointers(context, builder, signature, arguments)
    floats = ir.VectorType(_FLOAT, signature.args[2].shape[1])
    total = cgutils.alloca_once_value(builder, _load(builder, start, floats))
    with cgutils.for_range(builder, arguments[-1]) as loop:
        row = _row(builder, matrix, builder.load(builder.gep(rows, [loop.index])), floats)
        scale = builder.load(builder.gep(scales, [loop.index]))
        builder.store(_add_scaled(builder, builder.load(total), row, scale), total)
    _store(builder, builder.load(total), out)
    return context.get_dummy_value()


def _emit_sum_positive_rows(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    out, start, matrix, scales = _pointers(context, builder, signature, arguments)
    height, width = signature.args[2].shape
    floats, block = ir.VectorType(_FLOAT, width), ir.VectorType(_FLOAT, _WORD.width)
    total = cgutils.alloca_once_value(builder, _load(builder, start, floats))
    # One comparison gives a bit for each of 64 rows, and the loop visits only the bits set.
    for first in map(_WORD, range(0, height, _WORD.width)):
        some = _load(builder, builder.gep(scales, [first]), block)
        positive = builder.bitcast(builder.fcmp_ordered(">", some, block(None)), _WORD)
        left = cgutils.alloca_once_value(builder, positive)
        with cgutils.for_range(builder, builder.ctpop(positive)):
            bits = builder.load(left)
            builder.store(builder.and_(bits, builder.sub(bits, _WORD(1))), left)
            index = builder.add(first, builder.cttz(bits, cgutils.true_bit))
            row, scale = _row(builder, matrix, index, floats), builder.gep(scales, [index])
            builder.store(
                _add_scaled(builder, builder.load(total), row, builder.load(scale)), total
            )
    _store(builder, builder.load(total), out)
    return context.get_dummy_value()


def _emit_min_plus(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    out, ceiling, row = _pointers(context, builder, signature, arguments)
    shorts = ir.VectorType(_SHORT, MIN_PLUS_WIDTH)
    term = _spread(builder, builder.trunc(arguments[-1], _SHORT), shorts)
    sums, highest = builder.add(_load(builder, row, shorts), term), _load(builder, ceiling, shorts)
    _store(builder, builder.select(builder.icmp_signed("<", sums, highest), sums, highest), out)
    return context.get_dummy_value()


def _emit_sum_embeddings(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    out, start, table, values = _pointers(context, builder, signature, arguments)
    _, cardinality, width = signature.args[2].shape
    shorts, floats = ir.VectorType(_SHORT, width), ir.VectorType(_FLOAT, width)
    total = cgutils.alloca_once_value(builder, shorts(None))
    with cgutils.for_range(builder, arguments[-1]) as loop:
        value = builder.zext(builder.load(builder.gep(values, [loop.index])), loop.index.type)
        index = builder.add(builder.mul(loop.index, loop.index.type(cardinality)), value)
        builder.store(builder.add(builder.load(total), _row(builder, table, index, shorts)), total)
    steps = builder.sitofp(builder.load(total), floats)
    bias = _load(builder, start, floats)
    _store(builder, _add_scaled(builder, bias, steps, _FLOAT(EMBEDDING_STEP)), out)
    return context.get_dummy_value()


def _with_count(*arguments: numba.types.Type) -> Signature:
    return numba.void(*arguments[:-1], numba.int64)


define_call(sum_rows, _with_count, _emit_sum_rows)
define_call(sum_positive_rows, numba.void, _emit_sum_positive_rows)
define_call(min_plus, _with_count, _emit_min_plus)
define_call(sum_embeddings, _with_count, _emit_sum_embeddings)
