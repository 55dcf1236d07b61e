"""What the server's operator chooses."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kartentisch.core.levels import LEVELS

ClientAddress = str | None
"""The network address that limits apply to. None means a local program, which is exempt."""


@dataclass(frozen=True)
class Settings:
    """The options of `kartentisch serve`, and a few more that only tests change."""

    database: str = field(repr=False)
    public_url: str | None = None
    lan_url: str | None = None
    tunnel_is_open: Callable[[], bool] | None = None  # With --share, this is about `public_url`.
    # These start the same server again, so that friends can reach it.
    share_command: str | None = None
    lan_command: str | None = None
    custom_bots: Mapping[str, str] = field(default_factory=dict)  # Each is a BOT.
    trusted_proxies: Sequence[str] = ()
    passphrase: str | None = field(default=None, repr=False)
    imprint_url: str | None = None
    privacy_url: str | None = None
    keep_days: int | None = None
    is_alone: bool = False  # This is the site's back end, which no other device can reach.
    compile_ahead: bool = True  # Without it, a search is compiled when it is first needed.
    drains_outbox: bool = True
    custom_bot_timeout: float = 10
    static_folder: Path = Path(__file__).parent / "static"
    clock: Callable[[], float] = time.time

    @property
    def bots(self) -> tuple[str, ...]:
        """The names of the bots that a request may ask for."""
        return (*LEVELS, *self.custom_bots)
