"""Ids and secrets, which cannot be guessed. Of a secret, only the digest is stored."""

import hashlib
import json
import re
import secrets

ID = re.compile("[0-9a-z]{24}")
SECRET = re.compile("[0-9a-f]{48}")


def new_id() -> str:
    """Return 96 random bits, as hex, so that chat apps do not mangle a link."""
    return secrets.token_hex(12)


def new_token() -> str:
    """Return 192 random bits."""
    return secrets.token_hex(24)


def digest(*parts: object) -> str:
    """Hash the parts. A fast hash will do, since the secrets are long and random."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def key_digest(secret: str | None) -> str:
    """Return what is stored of a device's key, or of a sign-in link's code."""
    return digest("player", secret)


def short_code(*parts: object) -> str:
    """Return four digits that two people can compare aloud."""
    return f"{int(digest(*parts), 16) % 10_000:04}"
