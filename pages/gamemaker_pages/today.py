"""Today: the day's current step, with the others folded to a line each."""

import streamlit as st

from gamemaker_dashboard.panel import components, navigation
from gamemaker_dashboard.panel.sections.shared import discord, progress, reach, upcoming
from gamemaker_dashboard.panel.sections.spin import deciding
from gamemaker_dashboard.panel.sections.today import arena, getting_ready, orders, question, steps
from gamemaker_dashboard.panel.sections.tributes import sent_portraits

season, shown = navigation.open_page("{day}")
sent_portraits.reminder(season)
if not shown.day:
    discord.follows_another(season)
    discord.problems(season)
    discord.claims(season, shown)
if getting_ready.is_wanted(season, shown):
    getting_ready.checklist(season, shown)
else:
    progress.stop_until_the_roster_is_ready(shown)
if not shown.day or shown.victor:
    steps.the_wheels(season, shown)
    upcoming.card(season, shown)
    if shown.victor:
        deciding.undo(season, shown)
        components.stage()
    st.stop()
with st.container():
    upcoming.card(season, shown)
    reach.warning(season, shown)
    discord.problems(season)
    discord.claims(season, shown)
steps.the_day(season, shown, {steps.QUESTION: question, steps.ORDERS: orders, steps.ARENA: arena})
