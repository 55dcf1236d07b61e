"""What one client may use. A client is an address, so a whole club must fit into each limit."""

import ipaddress
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.types import Scope

from kartentisch.server.errors import TooMany
from kartentisch.server.settings import ClientAddress

MAX_SOCKETS = 500
_FORWARDING_HEADERS = (b"x-forwarded-for", b"forwarded", b"x-real-ip")
_MIN_CLIENTS_TO_PRUNE = 1000


def client_of(scope: Scope, public: bool) -> ClientAddress:
    """Return the address that limits apply to, or None for a direct request from loopback."""
    host: str = (scope.get("client") or ("",))[0]
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        forwarded = public or any(name in _FORWARDING_HEADERS for name, _ in scope["headers"])
        if address.is_loopback and not forwarded:
            return None
        if address.version == 6:  # One household has a whole range of IPv6 addresses.
            return str(ipaddress.ip_network((int(address), 64), strict=False))
        return str(address)
    return host


class RateLimit:
    """A token bucket for each client: `burst` at once, and then `per_second`.

    A cost that is known beforehand is paid by `spend`. Any other is paid afterwards by `charge`,
    and `check` then refuses the client until it is out of debt.
    """

    def __init__(
        self, name: str, burst: int, per_second: float, clock: Callable[[], float]
    ) -> None:
        self.burst = burst
        self._name, self._per_second, self._now = name, per_second, clock
        self._full_at: dict[str, float] = {}  # A client's bucket is full again at this time.
        self._prune_at = _MIN_CLIENTS_TO_PRUNE

    def check(self, client: ClientAddress, amount: float = 0) -> None:
        """Refuse the client if its allowance does not cover this amount."""
        if client is None:
            return
        used = max(0, self._full_at.get(client, 0) - self._now()) * self._per_second
        if used + amount > self.burst + 1e-3:
            message = f"too many {self._name.replace('-', ' ')} from your address; wait a while"
            raise TooMany(f"too-many-{self._name}", message)

    def charge(self, client: ClientAddress, amount: float) -> None:
        """Take the amount from the client's allowance, even if that leaves a debt."""
        if client is None:
            return
        now = self._now()
        self._full_at[client] = max(now, self._full_at.get(client, now)) + amount / self._per_second
        if len(self._full_at) >= self._prune_at:  # Addresses must not pile up in memory.
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._prune_at = max(_MIN_CLIENTS_TO_PRUNE, 2 * len(self._full_at))

    def spend(self, client: ClientAddress, amount: float = 1) -> None:
        """Take the amount from the client's allowance, or refuse if that does not cover it."""
        self.check(client, amount)
        self.charge(client, amount)


class Limits:
    """All limits on a client. Each process counts by itself. `docs/hosting.md` lists them."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.requests = RateLimit("requests", 1000, 100, clock)
        self.kilobytes = RateLimit("kilobytes", 4096, 64, clock)  # These are of request bodies.
        self.tables = RateLimit("tables", 200, 200 / 3600, clock)
        self.players = RateLimit("players", 200, 200 / 3600, clock)
        self.groups = RateLimit("new-groups", 20, 20 / 3600, clock)
        self.imports = RateLimit("imports", 5000, 5, clock)
        self.wrong_passphrases = RateLimit("wrong-passphrases", 30, 30 / 3600, clock)
        self.analyses = RateLimit("analyses", 200, 0.5, clock)
        self.cpu_seconds = RateLimit("replays", 20, 0.2, clock)
        self.update_bytes = RateLimit("updates", 32 * 2**20, 4 * 2**20, clock)
        self._sockets: Counter[ClientAddress] = Counter()

    @contextmanager
    def open_socket(self, client: ClientAddress) -> Iterator[None]:
        """Count one of the client's sockets for the length of the block."""
        self.requests.spend(client)
        if client is not None and self._sockets[client] >= MAX_SOCKETS:
            message = f"your address has {MAX_SOCKETS} sockets open"
            raise TooMany("too-many-sockets", message, limit=MAX_SOCKETS)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]
