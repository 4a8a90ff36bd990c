"""Ending a table without playing it here."""

from collections.abc import Sequence

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import listed
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.training.setup import BOTS


@st.dialog("Let bots finish?")
def let_bots_finish(matches: Sequence[gm.Match]) -> None:
    names = listed(match.name for match in matches)
    show.text(f"Bots make every move that is left at {names}. This cannot be taken back.")
    bot = st.radio("Who moves", list(BOTS), captions=["Quick", "Thinks about each move"])
    if st.button("Play to the end", type="primary"):
        with desk.saving("The bots have finished."), st.spinner("The bots are playing…"):
            for match in matches:
                match.play_bots(BOTS[bot])


@st.dialog("Results from the real box")
def type_results(match: gm.Match) -> None:
    show.text(f"Type each player's final approval. This ends {match.name}.")
    with st.form(f"results-{match.id}", border=False, enter_to_submit=False):
        typed = {}
        for seat, (name, points) in enumerate(match.approval.items(), start=1):
            with st.container(horizontal=True, vertical_alignment="center"):
                typed[name] = st.number_input(
                    f"Approval of seat {seat}",
                    value=points if match.over else None,
                    step=1,
                    label_visibility="collapsed",
                    width=110,
                )
                show.text(name)
        if st.form_submit_button("Save the results", type="primary"):
            if blank := [name for name, points in typed.items() if points is None]:
                show.notice(f"Type a number for {listed(blank)}, even if it is 0.", "problem")
                return
            with desk.saving("The results are saved."):
                match.type_results({name: points or 0 for name, points in typed.items()})
