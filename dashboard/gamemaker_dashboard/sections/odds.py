"""A wheel's entries as a table, and one tribute's lines in words."""

import streamlit as st

import gamemaker as gm
from gamemaker.palette import MODIFIER_COLOURS
from gamemaker.text import counted, signed
from gamemaker_dashboard import show
from gamemaker_dashboard.show import tag


def most_entries_first(wheel: gm.Wheel) -> list[str]:
    entries = wheel.entries
    return sorted(entries, key=lambda name: -entries[name])


def entries_table(wheel: gm.Wheel) -> None:
    frame = wheel.frame()
    used = [column for column in wheel.labels if frame[column].any()]
    rows, everything = frame.to_dict("index"), int(frame["total"].sum())
    show.table(
        ["Tribute", "Entries", "Share", *(wheel.labels[column] for column in used)],
        [
            [
                tag("span", name, tag("span", " (drawn)" * (name in wheel.drawn), css="gm-quiet")),
                tag("b", rows[name]["total"]),
                f"{rows[name]['total'] / everything:.1%}",
                *(signed(rows[name][column]) if rows[name][column] else "" for column in used),
            ]
            for name in most_entries_first(wheel)
        ],
    )


def breakdown(wheel: gm.Wheel) -> str:
    names = most_entries_first(wheel)
    name = st.selectbox("Explain one tribute", names, key="explained")
    held, everything = wheel.entries[name], sum(wheel.entries.values())
    show.text(tag("span", name, css="gm-large"))
    show.text(f"{counted(held, 'entry', 'entries')} of {everything:,}", quiet=True)
    show.sentences(
        tag("span", show.swatch(MODIFIER_COLOURS[line.column]), line) for line in wheel.lines[name]
    )
    return name
