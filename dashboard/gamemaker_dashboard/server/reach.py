"""The address in the links, and how far it reaches."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gamemaker.common.text import counted
from gamemaker.host.invitations import Link
from gamemaker.host.own_address import own_address
from gamemaker_dashboard.server import runtime

_FIRST = {
    "computer": "Let phones in again, then send",
    "network": "Put it online if anyone is not on this Wi-Fi, then send",
}


class Reach(NamedTuple):
    """There is no address while the port is closed, or before a tunnel is up."""

    way: Literal["closed", "computer", "network", "tunnel", "own", "server"]
    address: str = ""
    fault: str = ""

    @property
    def public_address(self) -> str:
        """The address, if it is fit for a host's link and works from anywhere."""
        return self.address if self.way == "server" or self.address.startswith("https:") else ""


def current() -> Reach:
    running = runtime.current()
    if running.server_address:
        return Reach("server", running.server_address)
    port, tunnel = running.players, running.tunnel.status
    if port and port.fault:
        return Reach("closed", fault=port.fault)
    if tunnel.running:
        return Reach("tunnel", tunnel.address, tunnel.fault)
    if own := own_address(running.games.store):
        return Reach("own", own)
    if not (port and (served := port.addresses)):
        return Reach("closed", fault=tunnel.fault)
    return Reach("network" if served[1:] else "computer", served[-1], tunnel.fault)


def problem(reach: Reach, links: Sequence[Link]) -> str:
    """Say why links do not work, if any do not: a fault, or else a change of address."""
    moved = sum(link.status == "moved" for link in links)
    if reach.fault or not (reach.address and moved):
        return reach.fault
    dead = f"{counted(moved, 'link')} that you handed out no longer work{'s' if moved == 1 else ''}"
    them = "that player the new link" if moved == 1 else "those players their new links"
    first = _FIRST.get(reach.way, "Send")
    return f"The address has changed, so {dead}. {first} {them}."
