"""Where the players' links work, and putting them online."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.own_address import forget_own_address, set_own_address
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import LINKS
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import reach as reaches
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime, tunnel

_ONLINE = "Put it online"
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALLERS = {
    "Windows": "cloudflared-windows-amd64.msi",
    "macOS, with an Apple chip": "cloudflared-arm64.pkg",
    "macOS, with an Intel chip": "cloudflared-amd64.pkg",
    "Debian or Ubuntu Linux": "cloudflared-linux-amd64.deb",
}
_PUBLIC = (
    "Whoever holds a player's link sees that player's page, and can send their orders.",
    "Anyone with the address can watch the viewers' page of the season on air.",
    "All of this passes through Cloudflare, under its terms. It needs no account.",
    "This panel stays private.",
)


def online() -> None:
    reach, running = reaches.current(), runtime.current().tunnel
    if reach.way == "closed":
        show.text(reach.fault or "Once players have links, you can put those online.", quiet=True)
        navigation.link("Send the links", LINKS)
        return
    with show.card("reach", *reach.words):
        if reach.way == "own":
            _forget_button()
        elif reach.way != "tunnel":
            action(_ONLINE, dialogs.opener(_ONLINE, _ask), primary=reach.way == "computer")
        elif reach.address:
            _offline_button()
        else:
            action("Stop", running.stop)
        if reach.address and reach.way != "computer":
            action("Send the links", then=LINKS, primary=True)
    with show.row("center", "gm-unreachable"):
        if reach.fault:
            show.notice(reach.fault, "problem")
        # A host who carries on over Wi-Fi has no other way to be rid of it.
        if running.status.state == "ended":
            action("Stay offline", running.stop)
    if reach.way == "own":
        show.text(_lead_it_here(), quiet=True)
    elif reach.way != "tunnel":
        _own_address_form()


def _offline_button() -> None:
    dialogs.confirm(
        "Take it offline",
        "Take it offline?",
        "Players can no longer reach their pages. Going online again gives a new address, "
        "so you would have to send every link again.",
        "Go offline",
        runtime.current().tunnel.stop,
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
    show.text("This needs cloudflared, a free program from Cloudflare. Download it and open it:")
    show.sentences(
        tag("a", system, href=f"{_DOWNLOADS}/download/{file}", target="_blank")
        for system, file in _INSTALLERS.items()
    )
    show.text("Then close Gamemaker's window, and start it again.")


def _forget_button() -> None:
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


def _own_address_form() -> None:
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
