"""Posts: pictures and captions for Instagram."""

import streamlit as st

from gamemaker.host.posts import note_as_made
from gamemaker_dashboard.panel import components, navigation
from gamemaker_dashboard.panel.sections.posts import sets, tags

season, shown = navigation.open_page("Posts")
with st.container():
    sets.chosen_set(season, shown)
tags.tags(season)
with st.expander("The rules in plain words"):
    components.copyable(shown.rules_text(), "the rules")
note_as_made(season, shown)
