"""Going on air, and setting OBS up."""

from functools import partial

import streamlit as st

from gamemaker.host.extras import choose
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import PHONES
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.web.stream.obs import waiting_page

_IN_OBS = (
    "Download the OBS file. It waits for Gamemaker if OBS starts first.",
    "In OBS, add a Browser source, tick Local file, and choose that file.",
    "Set its size to 1920 × 1080, or 1080 × 1920 for Instagram, and tick Control audio via OBS.",
)


def air_button(season: HostSeason, *, primary: bool = False) -> None:
    broadcast, live = session.games().broadcast, session.is_on_air(season)

    def flip() -> None:
        choose(season.journal, "stream", True)
        (broadcast.take_off_air if live else partial(broadcast.put_on_air, season.name))()

    label, done = ("Go off air", "Off air.") if live else ("Go on air", "On air.")
    action(label, flip, done, type="primary" if primary and not live else "tertiary")


def obs(season: HostSeason, _: HostSnapshot) -> None:
    running, live = runtime.current(), session.games().broadcast.on_air
    state = "● On air" if live == season.name else "○ Off air"
    with show.card("next", state, f"The stream shows {live or 'a standby scene'}."):
        air_button(season, primary=True)
    if not running.stream_addresses:
        return
    overlay = f"{running.stream_addresses[0]}/overlay"
    in_obs, phones = st.columns(2, gap="large")
    with in_obs:
        show.section("In OBS", "Then try a practice spin and the sound, under Scenes on Spin.")
        show.steps(_IN_OBS)
        st.download_button("Download the OBS file", waiting_page(overlay), "gamemaker-obs.html")
        show.text("Other programs take this address. Add ?solid for a background.", quiet=True)
        components.copyable(overlay, "the overlay's address")
    with phones:
        shared = running.viewers_address
        show.section("For viewers", "" if shared else "Only this computer can open it so far.")
        components.copyable(f"{shared or running.stream_addresses[0]}/", "the viewers' address")
        if not shared:
            navigation.link("Let phones in", PHONES)
