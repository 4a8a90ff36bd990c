"""The review's chapters."""

from collections.abc import Sequence

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import file_name
from gamemaker.host.games_file import SoundGames
from gamemaker.host.objects import HostSnapshot
from gamemaker.stats.review.fates import story_told
from gamemaker.stats.review.parts import Part, cells
from gamemaker.stats.style import lined_up, only_rows
from gamemaker_dashboard.panel import session, show


def lead(shown: HostSnapshot) -> None:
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


def chapter(parts: Sequence[Part], shown: HostSnapshot) -> None:
    for part in parts:
        if (table := part.table(shown)).empty:
            continue
        show.section(part.title, part.note)
        headers, told = cells(table.filter(list(part.columns)))
        if part.chart and part.columns:
            rows = show.some_rows(len(table), part.title)
            with st.container(key=f"gm-lined-up-{file_name(part.title)}"):
                left, right = st.columns([6, 5], gap="large", vertical_alignment="bottom")
            with left:
                chart = lined_up(only_rows(part.chart(shown), rows), len(rows))
                show.chart(chart, part.title, paged=False)
            with right:
                show.table(headers, told[rows.start : rows.stop])
        elif part.chart:
            show.chart(part.chart(shown), part.title)
        else:
            show.long_table(headers, told, part.title)


def story(shown: HostSnapshot) -> None:
    name = st.selectbox("The story of", list(gm.tables.placings(shown)["name"]), width=380)
    table = story_told(shown, name)
    if table["risk"].notna().any():
        show.chart(gm.charts.story(shown, name), "Their risk of falling, day by day")
    show.table(*cells(table))


def records(_: HostSnapshot) -> None:
    table = gm.tables.records(SoundGames(session.games().store))
    if session.games().store.database.damage_seen:
        show.notice("Any damaged season is left out. Seasons has the way back.")
    if table.empty:
        show.text("Records begin with your first finished season.", quiet=True)
        return
    show.text(
        "Your finished seasons, without the demos. A player is known by handle, or else by name.",
        quiet=True,
    )
    show.table(*cells(table))
