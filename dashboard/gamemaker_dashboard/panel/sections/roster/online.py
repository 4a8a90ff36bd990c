"""Where the players' links work, and putting them online."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.own_address import forget_own_address, set_own_address
from gamemaker_dashboard.panel import components, dialogs, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared.reach import Reach
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime, tunnel
from gamemaker_dashboard.server.network import FIREWALL

_ONLINE = "Put it online"
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_LOCAL = ("computer", "network")
_TUNNEL = {
    "starting": ("◌ Going online…", "This usually takes a few seconds."),
    "up": (
        "● Online",
        "Links work anywhere, at {address}, while Gamemaker runs. "
        "A new address can take a minute to answer.",
    ),
    "down": ("○ The connection is down", "No link works for now."),
}
_PUBLIC = (
    "Whoever holds a player's link sees that player's page, and can send their orders.",
    "Anyone with the address can watch the viewers' page of the season on air.",
    "All of this passes through Cloudflare, under its terms. It needs no account.",
    "This panel stays private.",
)


def where(reach: Reach) -> None:
    with st.container():
        if reach.way == "tunnel":
            _tunnel(reach)
        elif reach.way == "own":
            _own(reach)
        elif reach.way == "network":
            _offer(
                "◐ Links work only on this Wi-Fi",
                f"Phones on the same network reach {reach.address}. ",
                "For players elsewhere, put it online.",
            )
        elif reach.way == "computer":
            _offer(
                "○ Links work only on this computer",
                "No phone can open them yet. Put it online before you send any. ",
                "For players on your Wi-Fi, you can instead start Gamemaker with ",
                tag("b", "--player-host 0.0.0.0", css="gm-unbroken"),
                f". {FIREWALL}",
            )


def _offer(title: str, *detail: object) -> None:
    with show.card("next-reach", title, *detail):
        action(_ONLINE, dialogs.opener(_ONLINE, _ask), primary=True)


def problem(words: str) -> None:
    running = runtime.current().tunnel
    with show.row("center", "gm-unreachable"):
        show.notice(words, "problem")
        # A host who carries on over Wi-Fi has no other way to be rid of it.
        if running.status.state == "ended":
            action("Stay offline", running.stop)


def _tunnel(reach: Reach) -> None:
    running = runtime.current().tunnel
    title, detail = _TUNNEL.get(running.status.state, _TUNNEL["down"])
    with show.card("reach", title, detail.format(address=reach.address)):
        if not reach.address:
            action("Stop", running.stop)
            return
        dialogs.confirm(
            "Take it offline",
            "Take it offline?",
            "Players can no longer reach their pages. Going online again gives a new address, "
            "so you would have to send every link again.",
            "Go offline",
            running.stop,
            "Offline.",
        )


def _ask(close: dialogs.Close) -> None:
    running = runtime.current()
    if not tunnel.program():
        _how_to_install()
        action("Close", close, primary=True)
        return
    show.text("This opens a Cloudflare quick tunnel from the internet to this computer.")
    show.sentences(_PUBLIC)
    show.text(
        "It stops when Gamemaker does. The address is new each time, so leave Gamemaker running "
        "and this computer awake, or you will have to send the links again.",
        quiet=True,
    )
    with st.container(horizontal=True):
        start = partial(running.tunnel.start, running.players)
        action("Go online", dialogs.closing(start, close), primary=True)
        action("Cancel", close)


def _how_to_install() -> None:
    show.text("This needs cloudflared, a free program from Cloudflare. It is not installed yet.")
    show.text(tag("b", "Windows"), ": run this in a terminal.")
    components.copyable("winget install --id Cloudflare.cloudflared", "the command for Windows")
    show.text(tag("b", "macOS"), ", with Homebrew: run this in a terminal.")
    components.copyable("brew install cloudflared", "the command for macOS")
    downloads = tag("a", "Cloudflare's downloads", href=_DOWNLOADS, target="_blank")
    show.text(tag("b", "Linux"), ", or without Homebrew: install the package from ", downloads, ".")
    show.text("Then stop Gamemaker, and start it again in a new terminal.")


def _own(reach: Reach) -> None:
    detail = f"They begin with {reach.address}. Gamemaker cannot check it, so try one on a phone."
    with show.card("reach", "● Links use your own address", detail, " ", _lead_it_here()):
        dialogs.confirm(
            "Stop using it",
            "Stop using your own address?",
            "Links get another address. Those that you sent keep working while yours leads here.",
            "Forget the address",
            partial(forget_own_address, session.games().store),
            "The address is forgotten.",
        )


def _lead_it_here() -> str:
    port = runtime.current().players
    return "".join(f"It must lead to {each}." for each in (port.addresses[:1] if port else []))


def own_address_form(reach: Reach) -> None:
    if reach.way not in _LOCAL:
        return
    games = session.games()
    with form("own-address", "Your own address", folded="I have an address of my own") as typed:
        show.text(
            "A fixed address, such as a Tailscale Funnel's, keeps the links the same all season. ",
            _lead_it_here(),
            quiet=True,
        )
        with show.row():
            typed.text("address", "Address", LONGEST_SENTENCE, placeholder="https://")
            typed.save(
                "Use this address",
                lambda: set_own_address(games.store, typed["address"]),
                "Links use your address now.",
                enter=True,
            )
