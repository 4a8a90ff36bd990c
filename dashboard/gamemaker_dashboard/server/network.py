"""Ports and addresses."""

import errno
import ipaddress
import socket

import gamemaker as gm

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
LONGEST_QUEUE = 2048
HIGHEST_PORT = 65535
FIREWALL = (
    "Your firewall may ask whether Python can accept connections. "
    "Choose Allow, or no phone can connect."
)
# Reserved for documentation, so it is no one's address and takes the default route.
_NOWHERE = ("192.0.2.1", 9)


class PortInUseError(gm.GamemakerError):
    pass


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def listen(host: str, port: int, flag: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=LONGEST_QUEUE)
    except (OSError, OverflowError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortInUseError(
                f"Port {port} is in use, perhaps by another Gamemaker: close that, "
                f"or choose another with {flag}."
            ) from None
        raise gm.GamemakerError(
            f"Gamemaker may not listen on {host}, port {port}: check the address, "
            f"or choose another port with {flag}."
        ) from None


def listen_with_loopback(host: str, port: int, flag: str) -> list[socket.socket]:
    """Listen on the host, and on loopback too, so that the address saved in OBS always works."""
    chosen = listen(host, port, flag)
    if chosen.getsockname()[0] in (LOOPBACK, EVERYWHERE):
        return [chosen]
    try:
        return [chosen, listen(LOOPBACK, port, flag)]
    except gm.GamemakerError:
        chosen.close()
        raise


def addresses(bound: str, port: int) -> list[str]:
    """Return the base URLs of a listening address: loopback, then any that a phone can use."""
    address = ipaddress.ip_address(bound)
    if bound in (LOOPBACK, "::1"):
        outer = None
    elif address.version == 6:
        outer = None if address.is_unspecified else f"[{bound}]"
    else:
        outer = home_address() if address.is_unspecified else bound
    return [f"http://{host}:{port}" for host in (LOOPBACK, outer) if host]


def panel_addresses(bound: str, port: int) -> list[str]:
    """Unlike the stream, the panel listens on the one address that it was given."""
    if bound == EVERYWHERE:
        return addresses(bound, port)
    host = "::1" if bound == "::" else bound
    return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]


def home_address() -> str | None:
    """Return this machine's address on its network, if it is on one."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # For UDP this only consults the routing table. No packet is sent.
            probe.connect(_NOWHERE)
            found: str = probe.getsockname()[0]
    except OSError:
        return None
    return None if found in (LOOPBACK, EVERYWHERE) else found
