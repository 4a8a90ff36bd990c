"""Seasons: start one, choose one, and keep them safe."""

from collections.abc import Callable

import streamlit as st

from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.sections.seasons import backups, choosing, cohost, exports

housekeeping: dict[str, Callable[..., None]] = {
    "Export and import": exports.exports,
    "Backups": backups.backups,
    "Co-host": cohost.cohost,
}
season, shown = session.current().season, session.current().shown
if season:
    show.heading("Seasons")
    navigation.tabs({"Your seasons": choosing.all_seasons, **housekeeping}, season, shown)
else:
    choosing.first_visit()
    with st.expander("Import a season, restore one, or add a co-host"):
        navigation.tabs(housekeeping, None, None)
