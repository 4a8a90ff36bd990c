"""Today: the day's orders, from the question to the lock."""

import streamlit as st

from gamemaker.arena.demos import is_a_demo
from gamemaker.views.host.in_force import too_late_for_injuries
from gamemaker_dashboard.panel import components, navigation, show
from gamemaker_dashboard.panel.sections.history import corrections
from gamemaker_dashboard.panel.sections.inbox import box, google_form
from gamemaker_dashboard.panel.sections.shared import alliances, discord, hand, progress
from gamemaker_dashboard.panel.sections.sponsors import gifts, ledger
from gamemaker_dashboard.panel.sections.today import (
    collecting,
    demo,
    fights_and_twists,
    other_polls,
    players,
    question,
    requests,
    wounds,
)

season, shown = navigation.open_page("{day}")
progress.stop_until_the_roster_is_ready(shown)
if shown.day:
    progress.steps(season, shown)
progress.next_step(season, shown)
with st.container():
    if is_a_demo(shown.entries) and shown.orders_open:
        demo.as_a_player(season, shown)
    else:
        players.link_failure(season)
    discord.problems(season)
    discord.claims(season, shown)
if shown.day == 0:
    navigation.button("roster", "Go to the roster", primary=False)
    st.stop()
if shown.victor:
    hand.undo(season, shown)
    components.stage()
    st.stop()

show.section("The question")
with st.container():
    question.todays_question(season, shown)
    other_polls.open_today(shown)

saved = " Each click in the grid is saved at once." if shown.orders_open else ""
show.section(
    "Orders", " ".join([f"{len(shown.living)} alive.{saved}", *too_late_for_injuries(shown.state)])
)
with st.container():
    players.progress(season, shown)
    if not shown.orders_open:
        corrections.button(shown.day)
navigation.tabs(
    {
        "Everyone": components.report_grid,
        "Inbox": box.anything,
        "One at a time": collecting.one_at_a_time,
        "Chase": collecting.chase,
        "Google Form": google_form.setup,
    },
    season,
    shown,
)

with st.container():
    requests.waiting(season, shown)

with st.container():
    wounds.wounds(season, shown)

late = (
    too_late_for_injuries(shown.state)
    if shown.orders_open
    else ["What you add now counts from tomorrow."]
)
show.section("In the arena", " ".join(late))
navigation.tabs(
    {
        "Sponsors": ledger.add_to_one,
        "Gifts": gifts.todays_gifts,
        "Alliances": alliances.alliances,
        fights_and_twists.FIGHTS_TAB: fights_and_twists.fights,
        "Twists and polls": navigation.stacked(fights_and_twists.twists, other_polls.polls),
        "Withdraw or decide": navigation.stacked(fights_and_twists.withdrawals, hand.hand),
    },
    season,
    shown,
)

if shown.orders_open:
    with show.row("center", "gm-onwards"):
        navigation.button("spin", "On to the wheels")
        progress.missing_orders(shown)
