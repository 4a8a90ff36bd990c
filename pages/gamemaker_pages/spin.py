"""Spin: the dice and the wheels."""

import streamlit as st

from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import DECIDING
from gamemaker_dashboard.panel.sections.history import days
from gamemaker_dashboard.panel.sections.shared import extras, progress
from gamemaker_dashboard.panel.sections.spin import (
    controls,
    deciding,
    real_dice,
    scenes,
    story_editor,
    witness,
)

season, shown = navigation.open_page("Spin")
# A roster without scores can already go on stage.
if not (shown.living or shown.drawing):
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
scenes.stage(shown)
parts: navigation.Parts = {"Scenes": scenes.scenes, "Story": story_editor.story}
parts[DECIDING.tab] = deciding.deciding
if extras.uses(season, "real_dice"):
    parts["Real dice"] = real_dice.real_dice
if shown.receipts():
    parts["Receipts"] = witness.receipts
navigation.tabs(parts, season, shown)
if drawn := [each for each in shown.history() if each.slot and each.day == shown.day]:
    show.section("Drawn today")
    days.story(reversed(drawn))
