"""The inner loops of the networks and their features, which compile to vector instructions.

All arrays are fields of structs, so that their widths are known when the code is compiled.
"""

from kartentisch.jit.arrays import Embeddings, FloatRows, Floats, Ints

# Embeddings are whole multiples of this step, as in Stockfish's NNUE. Their 16 bits add up twice as
# fast as floats, and hold any sum between -64 and 64.
EMBEDDING_STEP = 1 / 512
MIN_PLUS_WIDTH = 32  # The rows of `min_plus` have this many columns.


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
