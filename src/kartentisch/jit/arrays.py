"""Types for the arrays that kernels index. They may be NumPy's, or the fields of a struct."""

from collections.abc import Sequence
from typing import Protocol, cast, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Buffer = NDArray[np.uint8]


class Ints(Protocol):
    """An array of integers."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...
    def __len__(self) -> int: ...


class IntField(Protocol):
    """An array of integers inside a struct. Plain Python can also slice it, and gets a list."""

    @overload
    def __getitem__(self, index: int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[int]: ...
    def __setitem__(self, index: int | slice, value: int | Sequence[int], /) -> None: ...
    def __len__(self) -> int: ...


class IntRows(Protocol):
    """A matrix of integers inside a struct."""

    def __getitem__(self, index: int, /) -> IntField: ...


class Floats(Protocol):
    """An array of floats."""

    def __getitem__(self, index: int, /) -> float: ...
    def __setitem__(self, index: int, value: float, /) -> None: ...
    def __len__(self) -> int: ...


class FloatRows(Protocol):
    """A matrix of floats inside a struct."""

    def __getitem__(self, index: int, /) -> Floats: ...
    def __len__(self) -> int: ...


class Embeddings(Protocol):
    """A struct's table of 16-bit integers, with a row for each slot and each value of that slot."""

    def __getitem__(self, index: int, /) -> IntRows: ...


def lookup_table(values: ArrayLike, dtype: DTypeLike = np.int64) -> IntField:
    """Return a constant array that compiled code can index."""
    return cast(IntField, np.array(values, dtype))
