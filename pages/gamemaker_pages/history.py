"""History: each day in sentences, with undo."""

import streamlit as st

from gamemaker_dashboard import desk
from gamemaker_dashboard.sections import history

season, shown = desk.open_page("History")
history.undo(season, shown)
with_reports = st.toggle("Show every answer, meal and drink")
happenings = [each for each in shown.history() if with_reports or each.topic != "report"]
for day in sorted({each.day for each in happenings}, reverse=True):
    with st.expander(f"Day {day}" if day else "Before the Games", expanded=day == shown.day):
        history.story(each for each in happenings if each.day == day)
