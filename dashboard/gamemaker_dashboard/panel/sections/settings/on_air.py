"""Going on air."""

from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_SPIN, SHORTEST_SPIN
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.network import FIREWALL
from gamemaker_dashboard.web.stream.obs import waiting_page


def on_air(season: HostSeason) -> None:
    broadcast = session.games().broadcast
    if (live := broadcast.on_air) == season.name:
        with show.card("next", "● On air", "Viewers follow every draw of this season."):
            action("Take off air", broadcast.take_off_air, "Off air.")
        return
    with show.card("next", "○ Off air", f"The stream shows {live or 'a standby scene'}."):
        action(
            "Put this season on air",
            lambda: broadcast.put_on_air(season.name),
            "On air.",
            primary=True,
        )


def the_show(season: HostSeason, shown: HostSnapshot) -> None:
    preview, settings = st.columns([5, 2], gap="large")
    with preview, st.container(key="gm-preview"):
        components.stage(tools=False)
    with settings:
        rehearsal(season, shown)
    addresses()


def rehearsal(season: HostSeason, shown: HostSnapshot) -> None:
    broadcast, listen = session.games().broadcast, "Listen for ticks, the cannon and the anthem."
    with st.container(horizontal=True):
        action("Practice spin", season.practice_spin, disabled=shown.drawing)
        action("Sound check", broadcast.sound_check, listen, disabled=broadcast.muted)

    def stored(_: HostSnapshot) -> Values:
        return {"muted": broadcast.muted, "spin_seconds": int(broadcast.spin_seconds)}

    with form("show", "The show's settings", stored) as typed:
        typed.save_each_edit(partial(setattr, broadcast))
        typed.ask(st.toggle, "muted", "Mute every stage", False)
        lengths = {"min_value": SHORTEST_SPIN, "max_value": LONGEST_SPIN, "format": "%d s"}
        typed.ask(st.slider, "spin_seconds", "Spin length", SHORTEST_SPIN, **lengths)


def addresses() -> None:
    known = runtime.current().stream_addresses
    if not known:
        return
    overlay = f"{known[0]}/overlay"
    obs, phones = st.columns(2, gap="large")
    with obs:
        show.section("In OBS")
        show.text(
            tag("b", "1. "), "Download this file. It waits for Gamemaker if OBS starts first."
        )
        st.download_button("Download the OBS file", waiting_page(overlay), "gamemaker-obs.html")
        show.text(tag("b", "2. "), "Add a Browser source, tick Local file, and choose that file.")
        show.text(
            tag("b", "3. "),
            "Set its size to 1920 × 1080, or 1080 × 1920 for Instagram, "
            "and tick Control audio via OBS.",
        )
        show.text("Other programs take this address. Add ?solid for a background.", quiet=True)
        components.copyable(overlay, "the overlay's address")
    with phones:
        show.section("On phones")
        components.copyable(f"{known[-1]}/", "the viewers' address")
        if len(known) == 1:
            show.text(
                "Only this computer can open it. For phones on your network, start Gamemaker "
                f"with --stream-host 0.0.0.0. {FIREWALL} "
                "The streaming guide covers viewers elsewhere.",
                quiet=True,
            )
