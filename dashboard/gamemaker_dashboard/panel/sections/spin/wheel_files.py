"""Today's wheel as a file, for a host who spins it somewhere else."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show


def wheel_files(_season: HostSeason, shown: HostSnapshot) -> None:
    if shown.day:
        with st.expander("The wheel, for another spinner"):
            _files(shown)


def _files(shown: HostSnapshot) -> None:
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
