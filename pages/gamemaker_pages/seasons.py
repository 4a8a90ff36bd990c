"""Seasons: start one, choose one, or move one."""

import streamlit as st

from gamemaker_dashboard.panel import navigation, session
from gamemaker_dashboard.panel.sections.seasons import choosing, exports, records, recovery

mine = session.current()
if mine.season or mine.damage:
    navigation.heading("Seasons")
    above = st.container()
    if not (mine.damage and recovery.offers(mine.damage).lost):
        choosing.all_seasons(mine.season, mine.shown)
        navigation.fold("Export or import a season", exports.exports, mine.season, mine.shown)
        navigation.fold("Hall of fame", records.records)
    # Listing the other seasons is what finds their damage.
    if not mine.damage and session.games().store.database.damage_seen:
        with above:
            recovery.offers()
else:
    choosing.first_visit()
    navigation.fold("Import a season", exports.exports, None, None)
