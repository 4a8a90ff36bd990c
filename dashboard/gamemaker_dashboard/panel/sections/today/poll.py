"""Entering answers as a story poll lists them: an option, then its voters."""

import streamlit as st

import gamemaker as gm
from gamemaker.common import text
from gamemaker.files.matching import Matcher
from gamemaker.files.voters import read_voters
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared import sources


def by_poll(season: gm.Season, shown: gm.Snapshot) -> None:
    asked = shown.question()
    if not (asked and shown.orders_open):
        show.text("Votes are taken once there is a question, until the day's lock.", quiet=True)
        return
    answers = {each.name: each.answer for each in shown.tributes() if not each.left}
    letter = st.selectbox(
        "Option",
        list(asked.options),
        format_func=lambda key: f"{key}: {asked.options[key]}",
        key=f"poll-{season.id}-{shown.day}",
    )
    key = f"{desk.fresh('poll')}-{shown.day}"
    left, right = st.columns(2)
    chosen = left.multiselect(
        "Choose its voters", list(answers), key=f"{key}-chosen", placeholder="Choose tributes"
    )
    pasted = right.text_area(
        "Or paste their handles", placeholder="@opal\n@lucan", key=f"{key}-pasted"
    )
    try:
        voters = list(dict.fromkeys(chosen + _pasted_voters(season, shown, pasted, key)))
    except gm.InputError as error:
        show.notice(str(error), "problem")
        return
    if moved := [f"{v} (was {answers[v]})" for v in voters if answers[v] not in ("", letter)]:
        show.notice(f"This changes the answer of {text.listed(moved)}.")
    if voters:
        show.text(f"To record as {letter}: {text.listed(voters)}.")
    with st.container(horizontal=True):
        st.button("Preview", key=f"{key}-preview")
        pressed = st.button(
            "Record these votes", type="primary", disabled=shown.drawing or not voters
        )
    if pressed:
        done = f"{text.counted(len(voters), 'vote')} recorded."
        with desk.saving(done, clears="poll"), season.together():
            for voter in voters:
                season.report(voter, answer=letter)
    groups = {f"{key}: {words}": key for key, words in asked.options.items()} | {"No answer": ""}
    names = {label: [n for n in answers if answers[n] == key] for label, key in groups.items()}
    show.table(
        ["Option", "Votes", "Voters"],
        ([label, len(group), ", ".join(group)] for label, group in names.items()),
    )


def _pasted_voters(season: gm.Season, shown: gm.Snapshot, pasted: str, key: str) -> list[str]:
    everyone, handles, living = [t.name for t in shown.tributes()], season.handles, shown.living
    found = read_voters(pasted, Matcher(everyone, handles))
    voters = [*found.recorded, *sources.confirmations(key, found.near_matches).values()]
    sources.left_out(found.unmatched)
    if gone := [name for name in voters if name not in living]:
        show.notice(f"Out of the Games, so left out: {text.listed(gone)}.")
    return [name for name in voters if name in living]
