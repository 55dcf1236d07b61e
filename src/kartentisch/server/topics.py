"""The names under which a transaction announces what it has changed."""

DAILY = "daily"  # A day's ranking has changed.
# These never leave their process.
INFO = "info"  # The tunnel has opened or closed.
BEAT = "beat"
OUTBOX = "outbox"
DAILY_BEGUN = "daily-begun"  # Somebody has sat down to a daily deal.


def player(player_id: str) -> str:
    """The player's profile, groups, pads or seats have changed."""
    return f"player/{player_id}"


def matches(player_id: str) -> str:
    """One of the player's matches has moved on, or has been reviewed."""
    return f"matches/{player_id}"


def access(player_id: str) -> str:
    """The player's devices may have lost the right to something that they are watching."""
    return f"access/{player_id}"


def group(group_id: str) -> str:
    """The group, or one of its matches, has changed."""
    return f"group/{group_id}"


def here(group_id: str) -> str:
    """A member has opened or left the group's pages."""
    return f"here/{group_id}"


def table(table_id: str) -> str:
    """The table's log has changed without its room, or is gone."""
    return f"table/{table_id}"


def awaited(table_id: str) -> str:
    """The table's bots must play even if nobody has it open."""
    return f"awaited/{table_id}"
