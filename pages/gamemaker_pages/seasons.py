"""Seasons: start one, choose one, and keep them safe."""

from collections.abc import Callable

import streamlit as st

from gamemaker.views.panel.games import damage_seen
from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.sections.seasons import backups, choosing, cohost, exports, mending

housekeeping: dict[str, Callable[..., None]] = {
    "Export and import": exports.exports,
    "Backups": backups.backups,
    "Co-host": cohost.cohost,
}
mine = session.current()
if mine.season or mine.damage:
    show.heading("Seasons")
    above = st.container()
    if not (mine.damage and mending.offers(mine.damage).lost):
        parts = {"Your seasons": choosing.all_seasons, **housekeeping}
        navigation.tabs(parts, mine.shown and mine.season, mine.shown)
    # Listing the other seasons is what finds their damage.
    if not mine.damage and damage_seen(session.games()):
        with above:
            mending.offers()
else:
    choosing.first_visit()
    with st.expander("Import a season, restore one, or add a co-host"):
        navigation.tabs(housekeeping, None, None)
