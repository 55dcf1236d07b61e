"""Shuffling. A deal's cards follow from a secret key and the deal's number."""

import operator
import os
from collections.abc import Callable
from functools import partial
from hashlib import blake2b, shake_256

import numpy as np

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted

_KEY_BYTES = 32


def new_key(seed: int | None) -> bytes:
    """Return the seed's key. Without a seed, the key comes from the operating system."""
    return os.urandom(_KEY_BYTES) if seed is None else b"seed %x" % checked_seed(seed)


def checked_seed(seed: int) -> int:
    """Return any kind of whole number as an `int`."""
    try:
        return operator.index(seed)
    except TypeError:
        raise BadInput("bad-value", f"a seed must be a whole number, not {quoted(seed)}") from None


def first_dealer(key: bytes, seats: int) -> int:
    """S4, K12: the first dealer is random."""
    return int.from_bytes(shake_256(key + b" dealer").digest(8)) % seats


def shuffled(deck: bytes, key: bytes, number: int) -> bytes:
    """Return that deal's deck: each card draws 64 bits from SHAKE-256, and is sorted by them."""
    sort_keys = np.frombuffer(shake_256(b"%b deal %d" % (key, number)).digest(8 * len(deck)), "<u8")
    return np.frombuffer(deck, np.uint8).take(sort_keys.argsort()).tobytes()


def seeded_decks(deck: bytes, key: bytes) -> Callable[[int], bytes]:
    """Return a source of decks in which each deal's cards depend on the key and its number."""
    return partial(shuffled, deck, key)


def compiled_seed(key: bytes) -> int:
    """Return 63 bits for a generator of compiled code."""
    return int.from_bytes(blake2b(key, digest_size=8).digest()) >> 1
