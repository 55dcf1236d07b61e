"""What the host chooses."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from kartentisch.core.levels import LEVELS


@dataclass(frozen=True)
class Settings:
    """`own_bots` maps a name to `module:name`."""

    database: str = field(repr=False)
    public_url: str | None = None
    lan_url: str | None = None
    own_bots: Mapping[str, str] = field(default_factory=dict)
    trusted_proxies: Sequence[str] = ()
    passphrase: str | None = field(default=None, repr=False)
    imprint_url: str | None = None
    privacy_url: str | None = None
    keep_days: int | None = None
    compile_ahead: bool = False  # else when a bot or a hint first needs it
    seconds_to_think: float = 10
    clock: Callable[[], float] = time.time

    @property
    def bots(self) -> tuple[str, ...]:
        """The names that a request may ask for."""
        return (*LEVELS, *self.own_bots)
