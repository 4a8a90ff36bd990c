"""The script that Streamlit runs for every page."""

import streamlit as st

import gamemaker as gm
from gamemaker_dashboard.panel import components, navigation, show, theme
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.server import startup

startup.wait_for_warm_up()
# Without an icon, the browser would fetch one from Google. An image would slow the first page.
st.set_page_config(page_title="Gamemaker", page_icon="🏹", layout="wide", initial_sidebar_state=240)
st.html(theme.STYLE)
page = navigation.menu()
try:
    desk.arrive(page.title)
    desk.ask_for_name()
    desk.catch_up()
    with st.container(key="gm-shell"):
        components.keep_up()
        desk.show_toast()
    if fault := desk.games()._store.backup_fault:
        with st.sidebar:
            show.notice(f"The day is saved, but it was not backed up. {fault}", "problem")
    page.run()
except gm.GamemakerError as error:
    show.notice(str(error), "problem")
