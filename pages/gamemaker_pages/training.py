"""Training Days: the card game, and the scores that it sends into the arena."""

import streamlit as st

from gamemaker_dashboard.panel import navigation, session
from gamemaker_dashboard.panel.sections.shared.extras import uses
from gamemaker_dashboard.panel.sections.training import deck, friendly, season_tables, table

season = session.current().season
if opened := table.opened(season):
    table.table(opened, season)
    st.stop()

navigation.heading("Training Days", season.name if season else "")
parts = {"Into the arena": season_tables.into_the_arena} if season and not season.day else {}
parts |= {"Friendly game": friendly.friendly_games}
parts |= {"The deck": deck.deck} if season is None or uses(season, "deck") else {}
if season and season.day:
    season_tables.look_back(season)
    navigation.fold(table.FOLD, navigation.tabs, parts, season)
else:
    navigation.tabs(parts, season)
