"""The vector instructions that stand for the functions of `jit.layers`."""

from collections.abc import Iterator

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.core.base import BaseContext
from numba.core.typing import Signature

from kartentisch.jit.layers import (
    EMBEDDING_STEP,
    MIN_PLUS_WIDTH,
    min_plus,
    sum_embeddings,
    sum_positive_rows,
    sum_rows,
)
from kartentisch.jit.native.intrinsics import define_call

_FLOAT, _SHORT, _LANE, _WORD = ir.FloatType(), ir.IntType(16), ir.IntType(32), ir.IntType(64)
_TILE_REGISTERS = 8  # A running sum of this many registers leaves room for its terms.
_narrow_bits: int | None = None


def use_vectors_of(bits: int) -> None:
    """Emit code for registers so narrow that a whole row of sums would not fit into them."""
    global _narrow_bits
    _narrow_bits = bits


def _tiles(width: int, element_bits: int) -> list[tuple[ir.Constant, int]]:
    """Return the first column and the width of each part of a row that is summed by itself."""
    size = min(width, _TILE_REGISTERS * _narrow_bits // element_bits) if _narrow_bits else width
    return [(_WORD(first), size) for first in range(0, width, size)]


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


def _load_at(
    builder: ir.IRBuilder, array: ir.Value, index: ir.Value, vector: ir.VectorType
) -> ir.Value:
    return _load(builder, builder.gep(array, [index], inbounds=True), vector)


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
        index = builder.load(builder.gep(rows, [loop.index]))
        row = _load_at(builder, matrix, builder.mul(index, index.type(floats.count)), floats)
        scale = builder.load(builder.gep(scales, [loop.index]))
        builder.store(_add_scaled(builder, builder.load(total), row, scale), total)
    _store(builder, builder.load(total), out)
    return context.get_dummy_value()


def _positive_bits(builder: ir.IRBuilder, values: ir.Value, first: int) -> ir.Value:
    """Return a bit for each of 64 values from this one on, which says whether it is positive."""
    # For WebAssembly, LLVM fails an assertion if a comparison is wider than a register.
    lanes = _narrow_bits // 32 if _narrow_bits else _WORD.width
    floats, bits = ir.VectorType(_FLOAT, lanes), _WORD(0)
    for lane in range(0, _WORD.width, lanes):
        some = _load_at(builder, values, _WORD(first + lane), floats)
        mask = builder.bitcast(builder.fcmp_ordered(">", some, floats(None)), ir.IntType(lanes))
        bits = builder.or_(bits, builder.shl(builder.zext(mask, _WORD), _WORD(lane)))
    return bits


def _emit_sum_positive_rows(
    context: BaseContext, builder: ir.IRBuilder, signature: Signature, arguments: list[ir.Value]
) -> ir.Value:
    out, start, matrix, scales = _pointers(context, builder, signature, arguments)
    height, width = signature.args[2].shape
    firsts, sums = range(0, height, _WORD.width), []
    masks = [_positive_bits(builder, scales, first) for first in firsts]
    for column, size in _tiles(width, 32):
        floats, tile = ir.VectorType(_FLOAT, size), builder.gep(matrix, [column])
        total = cgutils.alloca_once_value(builder, _load_at(builder, start, column, floats))
        for first, positive in zip(firsts, masks, strict=True):
            left = cgutils.alloca_once_value(builder, positive)
            with cgutils.for_range(builder, builder.ctpop(positive)):  # It visits only those rows.
                bits = builder.load(left)
                builder.store(builder.and_(bits, builder.sub(bits, _WORD(1))), left)
                index = builder.add(_WORD(first), builder.cttz(bits, cgutils.true_bit))
                row = _load_at(builder, tile, builder.mul(index, _WORD(width)), floats)
                scale = builder.load(builder.gep(scales, [index]))
                builder.store(_add_scaled(builder, builder.load(total), row, scale), total)
        sums.append((column, total))
    for column, total in sums:  # Only now, since `out` may be the scales' own array.
        _store(builder, builder.load(total), builder.gep(out, [column]))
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
    for column, size in _tiles(width, 16):
        shorts, floats = ir.VectorType(_SHORT, size), ir.VectorType(_FLOAT, size)
        total, tile = cgutils.alloca_once_value(builder, shorts(None)), builder.gep(table, [column])
        with cgutils.for_range(builder, arguments[-1]) as loop:
            value = builder.zext(builder.load(builder.gep(values, [loop.index])), _WORD)
            index = builder.add(builder.mul(loop.index, _WORD(cardinality)), value)
            row = _load_at(builder, tile, builder.mul(index, _WORD(width)), shorts)
            builder.store(builder.add(builder.load(total), row), total)
        steps = builder.sitofp(builder.load(total), floats)
        bias = _load_at(builder, start, column, floats)
        scaled = _add_scaled(builder, bias, steps, _FLOAT(EMBEDDING_STEP))
        _store(builder, scaled, builder.gep(out, [column]))
    return context.get_dummy_value()


def _with_count(*arguments: numba.types.Type) -> Signature:
    return numba.void(*arguments[:-1], numba.int64)


define_call(sum_rows, _with_count, _emit_sum_rows)
define_call(sum_positive_rows, numba.void, _emit_sum_positive_rows)
define_call(min_plus, _with_count, _emit_min_plus)
define_call(sum_embeddings, _with_count, _emit_sum_embeddings)
