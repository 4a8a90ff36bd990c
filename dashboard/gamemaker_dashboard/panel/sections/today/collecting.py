"""Collecting the day's reports: the grid, one tribute at a time, and whom to chase."""

import streamlit as st

import gamemaker as gm
from gamemaker.views.host.chasing import chase_lists
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel.sections.today import wounds
from gamemaker_dashboard.panel.show import tag


def one_at_a_time(season: gm.Season, shown: gm.Snapshot) -> None:
    living, key = shown.living, f"one-tribute-{season.id}"

    def move(by: int) -> None:
        here = st.session_state.get(key)
        st.session_state[key] = living[
            (living.index(here) + by if here in living else 0) % len(living)
        ]

    name = st.selectbox("Tribute", living, key=key)
    components.report_grid(season, shown, only=name)
    with st.container(horizontal=True):
        st.button("Previous", on_click=move, args=(-1,), width="stretch")
        st.button("Next", on_click=move, args=(1,), width="stretch", type="primary")
    wounds.wounds(season, shown, only=name)
    handle = season.handles.get(name)
    show.text(f"A private message for {handle or 'this player'}:", quiet=True)
    components.copyable(shown.status_message(name), "the status message")


def chase(season: gm.Season, shown: gm.Snapshot) -> None:
    lists = chase_lists(shown._state, season.handles)
    if not lists:
        show.text("There is nobody to chase.", quiet=True)
    elif not shown.orders_open:
        show.text("These are for tomorrow, since today's wheel is locked.", quiet=True)
    for title, whom in lists.items():
        show.text(tag("b", title), tag("span", f" · {len(whom)}", css="gm-quiet"))
        components.copyable(", ".join(whom), f"the list: {title}")
