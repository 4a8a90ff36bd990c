"""Spin: the dice and the wheels."""

import streamlit as st

from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.history import days as history
from gamemaker_dashboard.panel.sections.shared import progress
from gamemaker_dashboard.panel.sections.spin import controls as spin
from gamemaker_dashboard.panel.sections.spin import scenes as stage_desk
from gamemaker_dashboard.panel.sections.spin import witness

season, shown = desk.open_page("Spin")
# A roster without scores can already go on stage.
if not shown.living:
    progress.stop_until_the_roster_is_ready(shown)
with st.container():
    spin.before_the_lock(shown)
    if shown.next_step.needs and not shown.drawing:
        witness.waiting_step(season, shown)
    else:
        spin.controls(season, shown)
components.stage()
show.tabs(
    {
        "Scenes": stage_desk.scenes,
        "Real dice": spin.typed_in,
        "Post it": stage_desk.things_to_post,
        "Witness": witness.receipts,
        "Overrule": stage_desk.overrule,
    },
    season,
    shown,
)

if drawn := [each for each in shown.history() if each.slot and each.day == shown.day]:
    show.section("Drawn today")
    history.story(reversed(drawn))
