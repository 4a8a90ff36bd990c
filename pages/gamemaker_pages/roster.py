"""Roster and rules: who plays, and how."""

import streamlit as st

from gamemaker.text import counted
from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import happenings, house_rules, portraits, progress, roster

season, shown = desk.open_page("Roster and rules")
tributes = shown.tributes()
people, allies, faces, rules = st.tabs(["Tributes", "Alliances", "Portraits", "House rules"])

with people:
    if not tributes:
        show.text("Who is in these Games? You see a preview before anything is saved.")
        roster.add_tributes(season, shown)
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            show.text(f"{counted(len(tributes), 'tribute')}. Click a cell and type to change it.")
            if shown.day == 0:
                progress.start_day_button(season, shown)
        with st.container():
            roster.fill_scores(season, shown)
        roster.roster_editor(season, shown)
    if tributes and shown.day == 0:
        with st.expander("Add more tributes"):
            roster.add_tributes(season, shown)
        with st.expander("Remove tributes"):
            roster.remove_tributes(season, shown)

with allies:
    happenings.alliances(season, shown)

with faces:
    portraits.portraits(season, shown)

with rules:
    house_rules.house_rules(season, shown)
