"""Tonight's posts, and what else a host may take elsewhere."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.posts import post_set
from gamemaker.views.audience.posts import sets
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.server import runtime


def posts(season: HostSeason, shown: HostSnapshot) -> None:
    titles = sets.titles(shown.state)
    first = f"Day {shown.day}" if shown.day else titles[0]
    key = f"posts-{season.id}-{shown.day}"
    title = st.selectbox("Posts for", titles, titles.index(first), key=key, width=240)
    to_discord = season.id if runtime.current().discord.posts_for(season) else ""
    made = post_set(season.journal, shown, session.current().showing, title)
    components.mount("posts", made | {"toDiscord": to_discord})
    with st.expander("Today in one caption"):
        components.copyable(shown.caption(), "the caption")
    with st.expander("The rules in plain words"):
        components.copyable(shown.rules_text(), "the rules")
    if shown.day:
        with st.expander("The wheel, for another spinner"):
            _wheel_files(shown)


def _wheel_files(shown: HostSnapshot) -> None:
    wheel = shown.injury_wheel() if shown.next_step.wheel == "injury" else shown.death_wheel()
    if wheel.kind == "death" and not wheel.locked:
        show.text("Lock the death wheel to take it to another spinner.", quiet=True)
        return
    if not wheel.entries:
        show.text(f"Nobody is on today's {wheel.kind} wheel.", quiet=True)
        return
    name = f"day-{wheel.day}-{wheel.kind}"
    with st.container(horizontal=True):
        st.download_button(
            f"The {wheel.kind} wheel as a .wheel file", wheel.wheel_file(), f"{name}.wheel"
        )
        st.download_button("As a list of names", wheel.names_text(), f"{name}-wheel.txt")
