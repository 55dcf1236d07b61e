"""Table ids and seat tokens, which cannot be guessed. Of a token, only the digest is stored."""

import hashlib
import json
import re
import secrets

TABLE_ID = re.compile("[0-9a-z]{24}")


def new_table_id() -> str:
    """Return 96 random bits, as hex, so that chat apps do not mangle a link."""
    return secrets.token_hex(12)


def new_token() -> str:
    """Return 192 random bits."""
    return secrets.token_hex(24)


def digest(*parts: object) -> str:
    """Hash the parts. A fast hash will do, since the secrets are long and random."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
