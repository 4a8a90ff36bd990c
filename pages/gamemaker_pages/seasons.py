"""Seasons: start one, choose one, and keep them safe."""

import streamlit as st

from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.seasons import backups as keeping
from gamemaker_dashboard.panel.sections.seasons import choosing as seasons
from gamemaker_dashboard.panel.sections.seasons import cohost

housekeeping = {
    "Export and import": keeping.exports,
    "Backups": keeping.backups,
    "Co-host": cohost.cohost,
}
if desk.chosen():
    show.heading("Seasons")
    show.tabs({"Your seasons": seasons.all_seasons, **housekeeping})
else:
    seasons.first_visit()
    with st.expander("Import a season, restore one, or add a co-host"):
        show.tabs(housekeeping)
