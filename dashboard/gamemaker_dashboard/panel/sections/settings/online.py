"""Where the links work, and putting the site online."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.own_address import forget_own_address, set_own_address
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import LINKS
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.settings.ways import ways
from gamemaker_dashboard.panel.sections.shared.reach import words
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import funnel, quick_tunnel, runtime
from gamemaker_dashboard.server import reach as reaches
from gamemaker_dashboard.server.tunnel import Way

_ONLINE = "Put it online"
_TAILSCALE = "https://tailscale.com/download"
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALLERS = {
    "Windows": "cloudflared-windows-amd64.msi",
    "macOS, with an Apple chip": "cloudflared-arm64.pkg",
    "macOS, with an Intel chip": "cloudflared-amd64.pkg",
    "Debian or Ubuntu Linux": "cloudflared-linux-amd64.deb",
}
_PUBLIC = (
    "Whoever holds a player's link sees that player's page, and can send their orders.",
    "Anyone with the address can watch the season on air, and sign up while sign-ups are open.",
    "This panel opens only to those for whom you make a host's link.",
)
_FUNNEL = (
    "This opens your Tailscale Funnel from the internet to this computer.",
    "The address never changes. It is online while Gamemaker runs, and comes back by itself at "
    "each start, until you take it offline.",
)
_QUICK = (
    "This opens a quick tunnel from the internet to this computer. All of it passes through "
    "Cloudflare, under its terms, and needs no account.",
    "It stops when Gamemaker does. The address is new each time, so leave Gamemaker running "
    "and this computer awake, or you will have to send the links again.",
)


def online() -> None:
    reach, running = reaches.current(), runtime.current().tunnel
    offline = reach.way in ("closed", "computer", "network")
    with show.card("reach", *words(reach)):
        if offline:
            action(_ONLINE, dialogs.opener(_ONLINE, _ask), primary=reach.way != "network")
        elif reach.way == "own":
            _forget_button()
        elif reach.way == "tunnel" and reach.address:
            _offline_button()
        elif reach.way == "tunnel":
            action("Stop", running.stop)
        if reach.address and reach.way != "computer":
            action("Send the links", then=LINKS, primary=True)
    with show.row("center", "gm-unreachable"):
        if reach.fault:
            show.notice(reach.fault, "problem")
        if page := running.status.cure_at:
            st.link_button("Allow it at Tailscale", page, type="primary")
        # A host who carries on over Wi-Fi has no other way to be rid of it.
        if running.status.state == "ended":
            action("Stay offline", running.stop)
    if reach.way == "own":
        show.text(_lead_it_here(), quiet=True)
    if reach.way != "server":
        navigation.fold("Which way suits me?", ways)
    if offline:
        _own_address_form()


def _offline_button() -> None:
    running = runtime.current().tunnel
    anew = " Going online again gives a new address, so you would have to send every link again."
    dialogs.confirm(
        "Take it offline",
        "Take it offline?",
        "Players and hosts elsewhere can no longer get in, and only someone at this computer can "
        f"put it back.{anew if running.is_quick() else ''}",
        "Go offline",
        running.stop,
        "Offline.",
    )


def _ask(close: dialogs.Close) -> None:
    running, has_funnel, has_quick = runtime.current(), funnel.program(), quick_tunnel.program()

    def go(label: str, way: Way, *, primary: bool) -> None:
        start = partial(running.tunnel.start, running.players, way)
        action(label, dialogs.closing(start, close), primary=primary)

    if not (has_funnel or has_quick):
        _how_to_install()
        action("Close", close, primary=True)
        return
    first, last = _FUNNEL if has_funnel else _QUICK
    show.text(first)
    show.sentences(_PUBLIC)
    show.text(last, quiet=True)
    with st.container(horizontal=True):
        go("Go online", "funnel" if has_funnel else "quick", primary=True)
        action("Cancel", close)
    if has_funnel and has_quick:
        show.text("Or use a quick tunnel, through Cloudflare and at a new address.", quiet=True)
        go("Just for this evening", "quick", primary=False)


def _how_to_install() -> None:
    tailscale = tag("a", "Tailscale", href=_TAILSCALE, target="_blank")
    show.text("For an address that never changes, install ", tailscale, " and sign in. It is free.")
    show.text("For one evening, with no account, download Cloudflare's cloudflared and open it:")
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
            "This is for a proxy or a tunnel that you run yourself. ",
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
