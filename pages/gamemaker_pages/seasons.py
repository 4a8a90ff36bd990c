"""Seasons: start one, or choose one."""

import streamlit as st

from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import seasons

SEASONS_A_PAGE = 8

chosen = desk.chosen()
if chosen is None:
    seasons.first_visit()
    st.stop()

show.heading("Seasons")
seasons.season_card(chosen, chosen=True)
others = [name for name in reversed(desk.games().seasons) if name != chosen.name]
pages = -(-len(others) // SEASONS_A_PAGE)
page = st.pagination(pages) if pages > 1 else 1
for name in others[(page - 1) * SEASONS_A_PAGE : page * SEASONS_A_PAGE]:
    seasons.season_card(desk.games().season(name), chosen=False)
with st.container(horizontal=True):
    seasons.start_button("Start a new season")
    seasons.demo_button()
