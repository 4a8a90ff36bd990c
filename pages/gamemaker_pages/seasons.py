"""Seasons: start one, choose one, and keep them safe."""

from collections.abc import Callable

import streamlit as st

from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.sections.seasons import backups, choosing, cohost, exports, recovery

housekeeping: dict[str, Callable[..., None]] = {
    "Export and import": exports.exports,
    "Backups": backups.backups,
    "Co-host": cohost.cohost,
}
mine = session.current()
if mine.season or mine.damage:
    show.heading("Seasons")
    above = st.container()
    if not (mine.damage and recovery.offers(mine.damage).lost):
        parts = {"Your seasons": choosing.all_seasons, **housekeeping}
        navigation.tabs(parts, mine.shown and mine.season, mine.shown)
    # Listing the other seasons is what finds their damage.
    if not mine.damage and session.games().store.database.damage_seen:
        with above:
            recovery.offers()
else:
    choosing.first_visit()
    with st.expander("Import a season, restore one, or add a co-host"):
        navigation.tabs(housekeeping, None, None)
