"""History: each day in sentences, with undo and corrections."""

import streamlit as st

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.panel.sections.history import corrections, days, undo
from gamemaker_dashboard.panel.sections.shared import untrue

season, shown = navigation.open_page("History")
untrue.offers(season, shown, scroll=True)
undo.latest_step(season, shown)
with st.container():
    undo.players_orders(season, shown)
if shown.day:
    navigation.fold(corrections.TITLE, corrections.correct, season, shown)
days.days(shown)
