"""What Streamlit runs for every page."""

import streamlit as st

import gamemaker as gm
from gamemaker.errors import DamagedError
from gamemaker_dashboard.panel import actions, components, navigation, session, show
from gamemaker_dashboard.panel.sections.seasons import recovery
from gamemaker_dashboard.panel.workarounds.spent_uploads import drop_spent_uploads
from gamemaker_dashboard.server import runtime


def draw_page() -> None:
    runtime.current().warm_up.wait()
    # Without an icon, the browser would fetch one from Google. An image would slow the first page.
    st.set_page_config(
        page_title="Gamemaker", page_icon="🏹", layout="wide", initial_sidebar_state=240
    )
    drop_spent_uploads()
    mine, page = session.current(), navigation.menu()
    try:
        with st.sidebar:
            reminders = st.container(gap=None)
        with st.container(key="gm-shell"):
            session.catch_up(page.url_path)
            runtime.current().warm_up.showing(mine.shown)
            navigation.arrive(page)
            components.keep_up()
            if not mine.dialog:
                actions.show_message()
        with reminders:
            navigation.unsaved_list()
            if fault := session.games().store.backup_fault:
                show.notice(f"The day is saved, but it was not backed up. {fault}", "problem")
        if mine.dialog:
            mine.dialog()
        if mine.damage and mine.place.page not in (navigation.HOME, "settings"):
            recovery.page(mine.damage)
        else:
            _run(page, mine)
    except DamagedError as error:
        recovery.offers(error)
    except gm.GamemakerError as error:
        show.notice(str(error), "problem")


def _run(page: st.Page, mine: session.Session) -> None:
    """What is unsaved has been listed already, so draw again if a preview finds otherwise."""
    before = {name for name, draft in mine.season_drafts.items() if draft.adds_nothing}
    page.run()
    if before != {name for name, draft in mine.season_drafts.items() if draft.adds_nothing}:
        mine.redraw()
        st.rerun()
