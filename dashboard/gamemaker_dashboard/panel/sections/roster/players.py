"""Changing the person behind a tribute."""

import streamlit as st

import gamemaker as gm
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared.picking import pick, picked


def players(season: gm.Season, shown: gm.Snapshot) -> None:
    show.section(
        "Substitute a player",
        "The tribute keeps its wounds, pack and sponsors. The old handle and portrait are "
        "removed, so this cannot be undone.",
    )
    with st.form(desk.fresh("substitute"), border=False, enter_to_submit=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("Tribute", shown.living)
            handle = st.text_input("The new player's handle")
            renamed = st.text_input("A new name (optional)")
            pressed = st.form_submit_button("Substitute", disabled=shown.drawing)
        if pressed and not (handle.strip() or renamed.strip()):
            show.notice("Nobody is named. Type the new player's handle, or a new name.", "problem")
        elif pressed:
            with desk.saving("The new player is in.", clears="substitute"):
                season.substitute(picked(name), name=renamed.strip() or None, handle=handle)

    show.section(
        "Erase a player's details",
        "Their handle and portrait leave every season and backup for good. The tribute stays.",
    )
    with st.form(desk.fresh("erase"), border=False, enter_to_submit=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("The player of", [each.name for each in shown.tributes()])
            sure = st.checkbox("I know that this cannot be undone")
            pressed = st.form_submit_button("Erase for good")
        if pressed and not sure:
            show.notice("Nothing was erased. Tick the box first.", "problem")
        elif pressed:
            with desk.saving("Erased.", clears="erase"):
                season.erase_player(picked(name))
