"""Functions that are plain Python, and in compiled code become LLVM instructions."""

from kartentisch.jit.arrays import Buffer

LOW_63_BITS = (1 << 63) - 1


def unsigned(index: int) -> int:
    """Return an index that is 0 or more, in a form that compiled code need not test for its sign.

    Use it only inside brackets, since arithmetic with signed numbers would make it a float.
    """
    return index


def count_bits(bits: int) -> int:
    """Return how many bits of a non-negative 64-bit integer are set."""
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """Return the index of the lowest set bit of a 64-bit integer. For 0, it is arbitrary."""
    return int(bits & -bits).bit_length() - 1


def multiply_add(number: int, factor: int, term: int) -> int:
    """Return the low 63 bits of `number * factor + term`.

    Numba's own arithmetic will not do where it overflows. It tells LLVM that it never does.
    """
    return int(number) * factor + term & LOW_63_BITS


def copy_buffer(target: Buffer, source: Buffer) -> None:
    """Copy a contiguous buffer into another of its size. Assigning a slice would allocate."""
    target[:] = source
