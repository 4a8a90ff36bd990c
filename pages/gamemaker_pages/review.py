"""Review: who won, who was lucky, and why."""

from functools import partial

import streamlit as st

from gamemaker.stats.review.parts import CHAPTERS
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.sections.review import chapters

season, shown = navigation.open_page("Review")
if not shown.day:
    show.notice("There is nothing to review yet. Start Day 1, and it fills in as you play.")
    navigation.button("today", "Go to Today")
    st.stop()

chapters.lead(shown)
told = {title: partial(chapters.chapter, parts) for title, parts in CHAPTERS.items()}
navigation.tabs(told, shown)
