"""The two inner loops of a neural network. In compiled code, each sum stays in vector registers.

All arrays are fields of structs, so that their widths are known when the code is compiled.
"""

from collections.abc import Iterator

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.arrays import Embeddings, FloatRows, Floats, Ints
from kartentisch.jit.linking import define_call

# Embeddings are whole multiples of this step, as in Stockfish's NNUE. Their 16 bits add up twice as
# fast as floats, and hold any sum between -64 and 64.
EMBEDDING_STEP = 1 / 512
_FLOAT, _SHORT, _LANE = ir.FloatType(), ir.IntType(16), ir.IntType(32)


def sum_rows(
    out: Floats, start: Floats, matrix: FloatRows, rows: Ints, scales: Floats, count: int
) -> None:
    """Set `out` to `start` plus the first `count` of the given rows of the matrix, each scaled."""
    terms = [(scales[index], matrix[rows[index]]) for index in range(count)]
    for column in range(len(matrix[0])):
        out[column] = start[column] + sum(scale * row[column] for scale, row in terms)


def sum_embeddings(out: Floats, start: Floats, table: Embeddings, values: Ints, slots: int) -> None:
    """Set `out` to `start` plus the row that each slot's value selects."""
    rows = [table[slot][values[slot]] for slot in range(slots)]
    for column in range(len(table[0][0])):
        out[column] = start[column] + EMBEDDING_STEP * sum(row[column] for row in rows)


def _pointers(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> Iterator[ir.Value]:
    """Yield the address of each argument but the last, which is a count."""
    for kind, value in zip(signature.args[:-1], arguments, strict=False):
        yield context.make_array(kind)(context, builder, value).data


def _load(builder: ir.IRBuilder, address: ir.Value, vector: ir.VectorType) -> ir.Value:
    return builder.load(builder.bitcast(address, vector.as_pointer()), align=2)


def _store(builder: ir.IRBuilder, vector: ir.Value, address: ir.Value) -> None:
    builder.store(vector, builder.bitcast(address, vector.type.as_pointer()), align=4)


def _row(builder: ir.IRBuilder, matrix: ir.Value, index: ir.Value, row: ir.VectorType) -> ir.Value:
    return _load(builder, builder.gep(matrix, [builder.mul(index, index.type(row.count))]), row)


def _add_scaled(builder: ir.IRBuilder, total: ir.Value, row: ir.Value, scale: ir.Value) -> ir.Value:
    first = builder.insert_element(row.type(None), scale, _LANE(0))
    spread = builder.shuffle_vector(first, first, ir.VectorType(_LANE, row.type.count)(None))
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
define_call(sum_embeddings, _with_count, _emit_sum_embeddings)
