"""Going on air."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SPIN, SHORTEST_SPIN
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.web.stream.obs import waiting_page


def on_air(season: gm.Season) -> None:
    broadcast = desk.games().broadcast
    live = broadcast.on_air
    mine = live == season.name
    with st.container(key="gm-card-next", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show.text(tag("span", "● On air" if mine else "○ Off air", css="gm-large"))
            elsewhere = f"The stream shows {live}." if live else "The stream shows a standby scene."
            show.text(
                "Viewers follow every draw of this season." if mine else elsewhere, quiet=True
            )
        if mine and st.button("Take off air"):
            with desk.saving("Off air."):
                broadcast.take_off_air()
        if not mine and st.button("Put this season on air", type="primary"):
            with desk.saving("On air."):
                broadcast.put_on_air(season.name)


def rehearsal(season: gm.Season, shown: gm.Snapshot) -> None:
    broadcast = desk.games().broadcast
    with st.container(horizontal=True):
        practice = st.button("Practice spin", disabled=shown.drawing)
        check = st.button("Sound check", disabled=broadcast.muted)
    if practice:
        with desk.saving():
            season.practice_spin()
    if check:
        with desk.saving("Listen for ticks, the cannon and the anthem."):
            broadcast.sound_check()
    _settings()


def _settings() -> None:
    broadcast, visit = desk.games().broadcast, desk.desk().visit
    stored = broadcast.muted, int(broadcast.spin_seconds)
    # A new default would make a new widget, which loses the keyboard's focus.
    if stored != visit.get("settings") or "spin-length" not in st.session_state:
        st.session_state["muted"], st.session_state["spin-length"] = visit["settings"] = stored
    muted = st.toggle("Mute every stage", key="muted")
    seconds = st.slider(
        "Spin length", SHORTEST_SPIN, LONGEST_SPIN, format="%d s", key="spin-length"
    )
    if (muted, seconds) != stored:
        with desk.saving():
            broadcast.muted, broadcast.spin_seconds = visit["settings"] = muted, seconds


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
                "with --stream-host 0.0.0.0. The streaming guide covers viewers elsewhere.",
                quiet=True,
            )
