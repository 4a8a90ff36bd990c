"""Spin: the dice and the wheels."""

import streamlit as st

from gamemaker_dashboard.panel import components, navigation, show
from gamemaker_dashboard.panel.sections.history import days
from gamemaker_dashboard.panel.sections.shared import hand, progress
from gamemaker_dashboard.panel.sections.spin import controls, scenes, story_editor, witness
from gamemaker_dashboard.panel.sections.spin.wheel_files import wheel_files

season, shown = navigation.open_page("Spin")
# A roster without scores can already go on stage.
if not shown.living:
    progress.stop_until_the_roster_is_ready(shown)
with st.container():
    with st.container():
        controls.who_is_off(shown)
    if shown.next_step.needs and not shown.drawing:
        witness.waiting_step(season, shown)
    else:
        controls.controls(season, shown)
    # Below the buttons, which it would otherwise move with each order that arrives.
    controls.before_the_lock(shown)
    controls.left_undone(shown)
components.stage()
navigation.tabs(
    {
        "Scenes": scenes.scenes,
        "Story": story_editor.story,
        "Real dice": navigation.stacked(controls.typed_in, wheel_files),
        "Overrule or decide": navigation.stacked(scenes.overrule, hand.hand),
        **({"Receipts": witness.receipts} if shown.receipts() else {}),
    },
    season,
    shown,
)

if drawn := [each for each in shown.history() if each.slot and each.day == shown.day]:
    show.section("Drawn today")
    days.story(reversed(drawn))
