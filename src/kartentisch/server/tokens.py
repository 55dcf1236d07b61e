"""Secrets that cannot be guessed. Only their digests are stored."""

import hashlib
import json
import re
import secrets

TABLE_ID = re.compile("[0-9a-z]{24}")


def new_table_id() -> str:
    """96 bits, in characters that survive any messenger."""
    return secrets.token_hex(12)


def new_token() -> str:
    """192 bits."""
    return secrets.token_hex(24)


def digest(*parts: object) -> str:
    """A fast hash will do, since the secrets are long and random."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
