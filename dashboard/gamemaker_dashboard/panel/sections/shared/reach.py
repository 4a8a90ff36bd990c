"""The address in the players' links, and how far it reaches."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gamemaker.arena.demos import is_a_demo
from gamemaker.common.text import counted
from gamemaker.host.invitations import Link, links
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.own_address import own_address
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import LINKS
from gamemaker_dashboard.server import runtime

_WORDS = {
    "computer": ("○ Links work only on this computer", "No phone can open them yet."),
    "network": ("◐ Links work only on this Wi-Fi", "Phones on the same network reach {address}."),
    "own": ("● Links use your own address", "They begin with {address}. Try one on a phone."),
    "starting": ("◌ Going online…", "This usually takes a few seconds."),
    "up": (
        "● Online",
        "Links work anywhere, at {address}, while Gamemaker runs. "
        "A new address can take a minute to answer.",
    ),
}
_FIRST = {
    "computer": "Let phones in again, then send",
    "network": "Put it online if anyone is not on this Wi-Fi, then send",
}


class Reach(NamedTuple):
    """There is no address while the port is closed, or before a tunnel is up."""

    way: Literal["closed", "computer", "network", "tunnel", "own"]
    address: str = ""
    fault: str = ""

    @property
    def words(self) -> tuple[str, str]:
        """A title and its detail."""
        state = runtime.current().tunnel.status.state if self.way == "tunnel" else self.way
        title, detail = _WORDS.get(state, ("○ The connection is down", "No link works for now."))
        return title, detail.format(address=self.address)


def current() -> Reach:
    running = runtime.current()
    port, tunnel = running.players, running.tunnel.status
    if not (port and (served := port.addresses)):
        return Reach("closed", fault=port.fault if port else "")
    if tunnel.running:
        return Reach("tunnel", tunnel.address, tunnel.fault)
    if own := own_address(running.games.store):
        return Reach("own", own)
    return Reach("network" if served[1:] else "computer", served[-1], tunnel.fault)


def problem(reach: Reach, given: Sequence[Link]) -> str:
    """Say why links do not work, if any do not: a fault, or else a change of address."""
    moved = sum(link.status == "moved" for link in given)
    if reach.fault or not (reach.address and moved):
        return reach.fault
    dead = f"{counted(moved, 'link')} that you handed out no longer work{'s' if moved == 1 else ''}"
    them = "that player the new link" if moved == 1 else "those players their new links"
    first = _FIRST.get(reach.way, "Send")
    return f"The address has changed, so {dead}. {first} {them}."


def warning(season: HostSeason, shown: HostSnapshot) -> None:
    if not season.invitations or is_a_demo(shown.entries):
        return
    reach = current()
    only_here = "The players' links work only on this computer." if reach.way == "computer" else ""
    if words := problem(reach, links(season.journal, reach.address)) or only_here:
        with show.row("center", "gm-unreachable"):
            show.notice(words, "problem")
            action("Go to the links", then=LINKS)
