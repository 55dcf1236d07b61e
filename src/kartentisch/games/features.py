"""The form of the networks' input: an array with a slot for each categorical feature."""

from collections.abc import Sequence

import numpy as np

from kartentisch.jit import IntField, Ints, kernel, lookup_table

FEATURE_CARDINALITY = 16
SCRATCH_INTS = 512 + 2**14  # A game has this much memory to work in. It starts as zeros.
STANDING_FEATURES, PACE_FEATURES = 12, 6  # Each game writes so many numbers for the forecast.


@kernel
def put_feature(features: Ints, slot: int, value: int) -> int:
    """Write the value into a slot, clipped to what a slot can hold, and return the next slot."""
    features[slot] = max(0, min(int(value), FEATURE_CARDINALITY - 1))
    return slot + 1


def bucket_table(edges: Sequence[int]) -> IntField:
    """Return a table for `bucket`. Each edge is the lowest number of a bucket after the first."""
    numbers = np.arange(edges[0] - 1, edges[-1] + 1)
    return lookup_table([numbers[0], *np.searchsorted(edges, numbers, side="right")], np.int16)


@kernel
def bucket(table: Ints, number: int) -> int:
    """Return the number's bucket. The table's first entry is the lowest number that it covers."""
    return table[1 + max(0, min(number - table[0], len(table) - 2))]


@kernel
def deals_left(deals: int, number: int) -> int:
    """Return how many deals remain from this number on, or 0 if the house rule `deals` is off."""
    return deals - number + 1 if deals else 0
