"""Training Days: the card game, and the scores that it sends into the arena."""

import streamlit as st

from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.sections.training import deck, friendly, season_tables, table

season = session.current().season
if opened := table.opened(season):
    table.table(opened, season)
    st.stop()

show.heading("Training Days", season.name if season else "")
parts = {"Friendly game": friendly.friendly_games, "The deck": deck.deck}
navigation.tabs(
    {"Into the arena": season_tables.into_the_arena, **parts} if season else parts, season
)
