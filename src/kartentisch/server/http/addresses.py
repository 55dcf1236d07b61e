"""Where the server listens, and the addresses that people can be given."""

import errno
import ipaddress
import os
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted

BACKLOG = 2048
TCP_USER_TIMEOUT_SECONDS = 60
# These are the names that containers, virtual machines and VPNs give their adapters.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|lxc|lxd|cni|podman|vnic|u?tun|tap|wg|zt|ham)"
    r"|vmnet|vmware|vbox|virtual|hyper-v|tailscale|zerotier|vpn",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket. Port 0 takes any that is free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = "it is in use; is Kartentisch running already? Else choose another with --port"
        else:
            reason = os.strerror(code).lower() if code and code > 0 else "the host is unknown"
        message = f"cannot listen on port {port} of {quoted(host)}: {reason}"
        raise BadInput("bad-address", message) from None
    # Connections inherit this. asyncio sets it only on sockets that it has made itself.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Without this timeout, closing waits for ever for a client that does not read.
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listening.setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * TCP_USER_TIMEOUT_SECONDS
        )
    return listening


def own_url(listening: socket.socket) -> str:
    """Return the address for a browser on this computer."""
    host, port = listening.getsockname()[:2]
    return _url("127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host, port)


def own_host(listening: socket.socket) -> str:
    """Return the address from which a program on this computer reaches the socket."""
    return urlsplit(own_url(listening)).hostname or ""


def lan_url(listening: socket.socket) -> str | None:
    """Return the address for other devices, or None if they cannot reach the socket."""
    host, port = listening.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        return next((_url(each, port) for each in _lan_hosts(listening.family)), None)
    return None if address.is_loopback else _url(host, port)


def _lan_hosts(family: int) -> list[str]:
    """Return this computer's addresses, the likeliest one for the home network first."""
    import psutil  # A browser has none, and imports this module.

    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (
            bool(_VIRTUAL.search(name)),
            each.address.endswith(".1"),  # Such an address is probably a virtual bridge's.
            not each.address.startswith("192.168."),
            each.address,
        )
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == family and not is_local(each.address)
    ]
    return [address for *_, address in sorted(found)]


def is_local(host: str) -> bool:
    """Return whether this name or address is of no use to another computer."""
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        return address.is_loopback or address.is_link_local or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def web_address(option: str, typed: str) -> str:
    """Check an option's value that must be a web address."""
    with suppress(ValueError):
        parts = urlsplit(typed.strip())
        plain = not (parts.username or " " in typed.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return parts.geturl()
    example = "https://cards.example.org/"
    raise BadInput("bad-value", f"{option} must be like {example}, not {quoted(typed)}")


def public_url(typed: str) -> str:
    """Check the value of `--public-url`, and make it end in a slash."""
    parts = urlsplit(web_address("--public-url", typed))
    return parts._replace(path=parts.path.rstrip("/") + "/", query="", fragment="").geturl()


def network(typed: str) -> str:
    """Check the value of `--trusted-proxy`."""
    try:
        return str(ipaddress.ip_network(typed.strip(), strict=False))
    except ValueError:
        message = f"--trusted-proxy takes an IP address or a range, not {quoted(typed)}"
        raise BadInput("bad-value", message) from None
