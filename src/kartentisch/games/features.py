"""The form of the network's input: an array with a slot for each categorical feature."""

from kartentisch.jit import Ints, kernel

FEATURE_CARDINALITY = 16


@kernel
def put_feature(features: Ints, slot: int, value: int) -> int:
    """Write the value into a slot, clipped to what a slot can hold, and return the next slot."""
    # Numba 0.62 has no min(bool, int).
    features[slot] = max(0, min(int(value), FEATURE_CARDINALITY - 1))
    return slot + 1
