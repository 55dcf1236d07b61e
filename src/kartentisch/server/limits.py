"""What one client may use. A client is an address, so a whole club must fit into each limit."""

import ipaddress
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from starlette.types import Scope

from kartentisch.server.refusals import TooMany

CLIENT = "kartentisch.client"  # its key in a request's scope
MOST_SOCKETS = 500
_FORWARDED = (b"x-forwarded-for", b"forwarded", b"x-real-ip")


class Rate(NamedTuple):
    """So many at once, and then so many a second."""

    what: str
    at_once: int
    a_second: float


REQUESTS = Rate("requests", 1000, 100)
TABLES = Rate("tables", 200, 200 / 3600)
PASSPHRASES = Rate("wrong-passphrases", 30, 30 / 3600)
ANALYSES = Rate("analyses", 200, 0.5)  # a hint is one, and a new review several
KILOBYTES = Rate("kilobytes", 4096, 64)  # of records, which take time to replay


def client_of(scope: Scope, public: bool) -> str | None:
    """None, which has no limits, for a program on this computer that cannot be a tunnel."""
    host: str = (scope.get("client") or ("",))[0]
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        forwarded = public or any(name in _FORWARDED for name, _ in scope["headers"])
        if address.is_loopback and not forwarded:
            return None
        # One household has a whole range of IPv6 addresses.
        return str(
            ipaddress.ip_network((int(address), 64), strict=False)
            if address.version == 6
            else address
        )
    return host


class Limits:
    """Counted in each process by itself."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._now = clock
        self._whole_again: dict[tuple[str, Rate], float] = {}  # when an allowance will be
        self._sockets: Counter[str | None] = Counter()

    def spend(self, client: str | None, rate: Rate, count: float = 1) -> None:
        """Refuse if the client's allowance does not cover it."""
        if client is None:
            return
        now = self._now()
        whole = max(now, self._whole_again.get((client, rate), now)) + count / rate.a_second
        if (whole - now) * rate.a_second > rate.at_once + 1e-3:
            words = rate.what.replace("-", " ")
            raise TooMany(
                f"too-many-{rate.what}", f"too many {words} from your address; wait a while"
            )
        self._whole_again[client, rate] = whole

    @contextmanager
    def socket(self, client: str | None) -> Iterator[None]:
        """For as long as one is open."""
        self.spend(client, REQUESTS)
        if client is not None and self._sockets[client] >= MOST_SOCKETS:
            raise TooMany("too-many-sockets", f"your address has {MOST_SOCKETS} sockets open")
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1

    def forget_the_quiet(self) -> None:
        """So that addresses do not pile up in memory."""
        now = self._now()
        self._whole_again = {key: at for key, at in self._whole_again.items() if at > now}
        self._sockets = +self._sockets
