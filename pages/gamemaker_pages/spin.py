"""Spin: the dice and the wheels."""

import streamlit as st

from gamemaker_dashboard import components, desk, show
from gamemaker_dashboard.sections import history, spin

season, shown = desk.open_page("Spin")
spin.controls(season, shown)
components.stage(season)
with st.container():
    spin.typed_in(season, shown)

if drawn := [each for each in shown.history() if each.slot and each.day == shown.day]:
    show.section("Drawn today")
    history.story(reversed(drawn))
