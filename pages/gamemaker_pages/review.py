"""Review: who won, who was lucky, and why."""

from functools import partial

import streamlit as st

from gamemaker.stats.review.parts import CHAPTERS
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.review import chapters as review

season, shown = desk.open_page("Review")
if not shown.day:
    show.notice("There is nothing to review yet. Start Day 1, and it fills in as you play.")
    navigation.button("today", "Go to Today")
    st.stop()

review.lead(shown)
chapters = {title: partial(review.chapter, parts) for title, parts in CHAPTERS.items()}
show.tabs({**chapters, "One tribute": review.story, "Records": review.records}, shown)
