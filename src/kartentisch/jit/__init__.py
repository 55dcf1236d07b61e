"""The bridge to compiled code. No other package of Kartentisch imports Numba directly.

A `@kernel` is a small function over a `@struct`. Called from Python, it runs as plain Python.
Called from an entry point (`@typed_entry_point` or `specialize`), it becomes machine code. So one
definition of a rule serves both the fast paths and the explanations.

Compiled code checks no bounds, so all input must be checked before it gets there. It never
allocates either: Python owns each buffer, and `struct_view` shows its bytes as a struct.
"""

from kartentisch.jit.arrays import (
    Buffer,
    Embeddings,
    FloatRows,
    Floats,
    IntField,
    IntRows,
    Ints,
    lookup_table,
)
from kartentisch.jit.decorators import (
    kernel,
    on_first_compile,
    subroutine,
    typed_entry_point,
)
from kartentisch.jit.intrinsics import copy_buffer, count_bits, lowest_bit, multiply_add, unsigned
from kartentisch.jit.layers import (
    EMBEDDING_STEP,
    MIN_PLUS_WIDTH,
    min_plus,
    sum_embeddings,
    sum_positive_rows,
    sum_rows,
)
from kartentisch.jit.objects import DeckBytes, Items, copy_ints, int_tuple, picked
from kartentisch.jit.specialization import PLACEHOLDER, specialize, template
from kartentisch.jit.structs import (
    Int8,
    Int32,
    aligned_buffer,
    local_struct,
    new_buffer,
    struct,
    struct_view,
)

__all__ = [
    "EMBEDDING_STEP",
    "MIN_PLUS_WIDTH",
    "PLACEHOLDER",
    "Buffer",
    "DeckBytes",
    "Embeddings",
    "FloatRows",
    "Floats",
    "Int8",
    "Int32",
    "IntField",
    "IntRows",
    "Ints",
    "Items",
    "aligned_buffer",
    "copy_buffer",
    "copy_ints",
    "count_bits",
    "int_tuple",
    "kernel",
    "local_struct",
    "lookup_table",
    "lowest_bit",
    "min_plus",
    "multiply_add",
    "new_buffer",
    "on_first_compile",
    "picked",
    "specialize",
    "struct",
    "struct_view",
    "subroutine",
    "sum_embeddings",
    "sum_positive_rows",
    "sum_rows",
    "template",
    "typed_entry_point",
    "unsigned",
]
