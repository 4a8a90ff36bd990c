"""Saying how far the links reach."""

from gamemaker.arena.demos import is_a_demo
from gamemaker.host.invitations import links
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import LINKS
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.reach import Reach, current, problem

_WORDS = {
    "computer": ("○ Links work only on this computer", "No phone can open them yet."),
    "network": ("◐ Links work only on this Wi-Fi", "Phones on the same network reach {address}."),
    "own": ("● Links use your own address", "They begin with {address}. Try one on a phone."),
    "closed": ("○ Not online", "No player or co-host elsewhere can reach it."),
    "server": ("● Online", "Links work anywhere, at {address}."),
    "starting": ("◌ Going online…", "This usually takes a few seconds."),
    "up": (
        "● Online",
        "Links work anywhere, at {address}, while Gamemaker runs. "
        "A new address can take a minute to answer.",
    ),
}


def words(reach: Reach) -> tuple[str, str]:
    """Return a title and its detail."""
    state = runtime.current().tunnel.status.state if reach.way == "tunnel" else reach.way
    title, detail = _WORDS.get(state, ("○ The connection is down", "No link works for now."))
    return title, detail.format(address=reach.address)


def warning(season: HostSeason, shown: HostSnapshot) -> None:
    if not season.invitations or is_a_demo(shown.entries):
        return
    reach = current()
    only_here = "The players' links work only on this computer." if reach.way == "computer" else ""
    if wrong := problem(reach, links(season.journal, reach.address)) or only_here:
        with show.row("center", "gm-unreachable"):
            show.notice(wrong, "problem")
            action("Go to the links", then=LINKS)
