"""Tuples that compiled code builds or reads, several times as fast as Python would.

Use these only in a `@typed_entry_point`, which holds the GIL. A new tuple must be returned exactly
once, since compiled code counts no references.
"""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from kartentisch.jit.arrays import Ints

T = TypeVar("T")
Items = Annotated[Sequence[Any], "object"]  # This annotates any Python sequence as an argument.
DeckBytes = Annotated[bytes, "deck"]


def picked(items: Sequence[T], indexes: Ints, count: int) -> tuple[T, ...]:
    """Return the items at the first `count` indexes."""
    return tuple([items[indexes[at]] for at in range(count)])


def int_tuple(values: Ints, count: int) -> tuple[int, ...]:
    """Return the first `count` values."""
    return tuple([values[at] for at in range(count)])


def copy_ints(items: Sequence[int], target: Ints) -> int:
    """Copy as many numbers as fit, and return how many those are."""
    count = min(len(items), len(target))
    for at in range(count):
        target[at] = items[at]
    return count
