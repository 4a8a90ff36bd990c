"""The review's chapters."""

from collections.abc import Sequence

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import file_name
from gamemaker.views.panel.review import Part, cells
from gamemaker_dashboard.panel import session, show


def lead(shown: gm.Snapshot) -> None:
    first, *rest = shown.headlines() or [
        "Findings appear once the first death wheel has been spun."
    ]
    with show.card("next", first):
        st.download_button(
            "Download for the players",
            shown.review_html,
            f"{file_name(shown.name)}-review.html",
            "text/html",
            type="primary",
        )
    show.sentences(rest)


def chapter(parts: Sequence[Part], shown: gm.Snapshot) -> None:
    for part in parts:
        if (table := part.table(shown)).empty:
            continue
        show.section(part.title, part.note)
        both = part.chart and part.columns
        left, right = st.columns([6, 5], gap="large") if both else [st.container()] * 2
        if part.chart:
            with left:
                show.chart(part.chart(shown), part.title)
        if part.columns:
            with right:
                show.table(*cells(table.filter(list(part.columns))))


def story(shown: gm.Snapshot) -> None:
    name = st.selectbox("The story of", list(gm.tables.placings(shown)["name"]), width=380)
    table = gm.tables.story(shown, name)
    if table["risk"].notna().any():
        show.chart(gm.charts.story(shown, name), "Their risk of falling, day by day")
    show.table(*cells(table))


def records(_: gm.Snapshot) -> None:
    table = gm.tables.records(session.games())
    if table.empty:
        show.text("Records begin with your first finished season.", quiet=True)
        return
    show.text("All finished seasons. A player is known by handle, or else by name.", quiet=True)
    show.table(*cells(table))
