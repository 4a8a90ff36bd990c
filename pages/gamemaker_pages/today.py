"""Today: the day's orders, from the question to the lock."""

import streamlit as st

from gamemaker_dashboard import components, desk, navigation, show
from gamemaker_dashboard.sections import happenings, progress, question, wounds

season, shown = desk.open_page("{day}")
if shown.day:
    progress.steps(shown)
progress.next_step(season, shown)
if shown.day == 0:
    navigation.button("roster", "Go to the roster", primary=False)
    st.stop()
if shown.victor:
    components.stage(season)
    st.stop()

show.section("The question")
with st.container():
    question.question(season, shown)

show.section("Reports", f"{len(shown.living)} alive. Each click is saved at once.")
components.report_grid(season, shown)

show.section("Open wounds")
with st.container():
    wounds.wounds(season, shown)

show.section("In the arena", "" if shown.orders_open else "What you add now counts from tomorrow.")
happenings.happenings(season, shown)

if shown.orders_open:
    show.section("Before the lock", "Unreported food and water count as none.")
    progress.unreported(shown)
    navigation.button("spin", "On to the wheels")
