"""The form of the network's input: a row of slots, each of which holds a small number."""

from kartentisch.jit import Ints, kernel

SLOT_VALUES = 16


@kernel
def put_feature(features: Ints, slot: int, value: int) -> int:
    """Write the value into a slot, clipped to what a slot can hold, and return the next slot."""
    features[slot] = max(0, min(int(value), SLOT_VALUES - 1))  # Numba 0.62 has no min(bool, int).
    return slot + 1
