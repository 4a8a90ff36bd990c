"""Entering answers as a story poll lists them: an option, then its voters."""

from collections.abc import Mapping

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.views.panel.reading import preview_voters
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form, form, subject
from gamemaker_dashboard.panel.sections.shared import sources


def by_poll(season: gm.Season, shown: gm.Snapshot) -> None:
    asked, polls = shown.question(), {poll.name: poll for poll in shown.polls()}
    if not ((asked or polls) and shown.orders_open):
        show.text("Votes are taken once there is a question, until the day's lock.", quiet=True)
        return
    titles = ({"": "The day's question"} if asked else {}) | {name: name for name in polls}
    poll = polls.get(subject("which-poll", "Poll", titles, format_func=titles.get) if polls else "")
    answers = {
        each.name: poll.votes.get(each.name, "") if poll else each.answer
        for each in shown.tributes()
        if not each.left
    }
    offered = {key: each.text for key, each in poll.options.items()} if poll else None
    worded = offered or (asked.options if asked else {})
    options = {key: f"{key}: {words}" for key, words in worded.items()}
    letter = subject("poll", "Option", options, format_func=options.get)
    with form(f"poll-{shown.day}", "A poll's voters") as typed:
        left, right = st.columns(2)
        with left:
            typed.several("chosen", "Choose its voters", answers, placeholder="Choose tributes")
        with right:
            typed.ask(
                st.text_area, "pasted", "Or paste their handles", "", placeholder="@opal\n@lucan"
            )
        with st.container():
            voters = _voters(season, answers, typed)
            if moved := [
                f"{v} (was {answers[v]})" for v in voters if answers[v] not in ("", letter)
            ]:
                show.notice(f"This changes the answer of {listed(moved)}.")
            if voters:
                show.text(f"To record as {letter}: {listed(voters)}.")

        def record() -> None:
            with season.together():
                for voter in voters:
                    if poll:
                        season.vote(voter, poll.name, letter)
                    else:
                        season.report(voter, answer=letter)

        with st.container(horizontal=True):
            st.button("Preview")
            typed.save(
                "Record these votes",
                typed.as_previewed(record),
                f"{counted(len(voters), 'vote')} recorded.",
                key=f"{letter}-{poll.name}" if poll else letter,
                primary=True,
                disabled=shown.drawing or not voters,
            )
    groups = {
        words: [n for n in answers if answers[n] == key]
        for key, words in (options | {"": "No answer"}).items()
    }
    show.table(
        ["Option", "Votes", "Voters"],
        ([label, len(group), ", ".join(group)] for label, group in groups.items()),
    )


def _voters(season: gm.Season, living: Mapping[str, str], typed: Form) -> list[str]:
    try:
        found = preview_voters(season, typed["pasted"])
    except gm.InputError as error:
        show.notice(str(error), "problem")
        return []
    confirmed = sources.confirmations(typed, found.near_matches).values()
    voters = dict.fromkeys([*typed["chosen"], *found.recorded, *confirmed])
    sources.left_out(found.unmatched)
    if gone := [name for name in voters if name not in living]:
        show.notice(f"Out of the Games, so left out: {listed(gone)}.")
    return [name for name in voters if name in living]
