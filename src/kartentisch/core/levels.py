"""The built-in bots' levels, weakest first.

They are here so that records and the CLI can check a level without importing `bots`.
"""

from kartentisch.core.errors import BadInput
from kartentisch.core.text import listed, plain, quoted

LEVELS = ("random", "casual", "skilled", "strong", "expert")
DEFAULT_LEVEL = "casual"
CUSTOM = "custom"  # A record says this for any bot but a plain level, since it must run nothing.
BOT_NAMES = ("Zeisig", "Amsel", "Fink", "Meise", "Spatz")  # A bot's default name, by seat.


def level_name(typed: object) -> str:
    """Return the level that somebody typed."""
    if isinstance(typed, str) and (level := plain(typed).lower()) in LEVELS:
        return level
    raise BadInput("unknown-bot", f"{quoted(typed)} is not a bot level; try {listed(LEVELS, 'or')}")


def recorded_bot(typed: object) -> str:
    """Return the level that a record names for a seat, or `CUSTOM`."""
    return (
        CUSTOM if isinstance(typed, str) and plain(typed).lower() == CUSTOM else level_name(typed)
    )
