"""The review's chapters."""

from collections.abc import Sequence

import streamlit as st

from gamemaker.common.text import file_name
from gamemaker.host.objects import HostSnapshot
from gamemaker.stats.review.parts import Part, cells
from gamemaker.stats.style import lined_up, only_rows
from gamemaker_dashboard.panel import show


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
