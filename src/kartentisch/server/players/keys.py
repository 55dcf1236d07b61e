"""A player's key, which the browser makes up, and the seat tokens that it unlocks.

The server keeps a player's tokens encrypted with the key, and of the key only a digest. So the
database still gives nobody a seat.
"""

import re
import secrets
from collections.abc import Sequence
from hashlib import shake_256

KEY = re.compile("[0-9a-f]{48}")
_NONCE_BYTES = 16


def token_for(key: str, table_id: str) -> str:
    """Return the player's token at a table that was made for them. All their devices share it."""
    return shake_256(f"{key} token {table_id}".encode()).hexdigest(24)


def encrypt(key: str, tokens: Sequence[str]) -> str:
    """Return the tokens as text that only this key can read."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return (nonce + _xor_key_stream(key, nonce, " ".join(tokens).encode())).hex()


def decrypt(key: str, stored: str | None) -> list[str]:
    """Return the tokens that `encrypt` has written. Text that it has not written holds none."""
    try:
        data = bytes.fromhex(stored or "")
        plain = _xor_key_stream(key, data[:_NONCE_BYTES], data[_NONCE_BYTES:]).decode("ascii")
    except ValueError:
        return []
    return plain.split()


def _xor_key_stream(key: str, nonce: bytes, data: bytes) -> bytes:
    """SHAKE-256 of a secret and a nonce is a stream cipher, and Python has no other."""
    stream = shake_256(key.encode() + nonce).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, stream, strict=True))
