"""Broadcast: put the season on air, and set up OBS."""

import streamlit as st

from gamemaker_dashboard.panel import components
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.broadcast import on_air as broadcast

season, shown = desk.open_page("Broadcast")
broadcast.on_air(season)
preview, settings = st.columns([5, 2], gap="large")
with preview, st.container(key="gm-preview"):
    components.stage(tools=False)
with settings:
    broadcast.rehearsal(season, shown)
broadcast.addresses()
