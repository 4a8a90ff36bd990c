"""Asking for a file or pasted text, and for what its columns mean."""

from collections.abc import Mapping, Sequence

import streamlit as st

from gamemaker.files.encoding import ENCODINGS
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form

_NOT_THERE = -1


def file_or_text(typed: Form, label: str, example: str) -> tuple[bytes, str | None] | None:
    """Return an upload, or else what was pasted, with the encoding if that is known."""
    left, right = st.columns([3, 2])
    with left:
        pasted = typed.ask(st.text_area, "pasted", label, "", placeholder=example, height=140)
        # Leaving the box is what sends its text, and a button gives a reason to.
        with show.row("center"):
            st.button("Preview", key=f"preview-{typed.name}")
            typed.mark()
    with right:
        if (upload := typed.file("file", "Or upload a file")) is None:
            return (pasted.encode(errors="replace"), "utf-8") if pasted.strip() else None
        if pasted.strip():
            show.text("The file is read, and not the text. Remove it to use the text.", quiet=True)
        label = "If its letters look wrong, choose its encoding"
        return upload, typed.choice("encoding", label, ENCODINGS, placeholder="Found by itself")


def column_choices(
    typed: Form,
    fields: Mapping[str, str],
    headers: Sequence[str],
    guessed: Mapping[str, int | None],
    *,
    doubtful: bool,
) -> dict[str, int | None] | None:
    """Let the host say which column holds what. Return None while the guess stands."""
    if not headers:
        return None
    if not typed.ask(st.toggle, ("remap", *headers), "Choose the columns myself", False):
        if doubtful:
            show.text("If a column was misread, switch this on.", quiet=True)
        return None
    columns = {_NOT_THERE: "Not there"} | {n: f"{n + 1}: {h}" for n, h in enumerate(headers)}
    chosen = {}
    with st.container(horizontal=True):
        for field, label in fields.items():
            guess = _NOT_THERE if guessed.get(field) is None else guessed[field]
            column = typed.choice((field, *headers), label, columns, guess, width=200)
            chosen[field] = None if column == _NOT_THERE else column
    return chosen


def findings(problems: Sequence[object], notes: Sequence[str]) -> None:
    if notes:
        show.notice("\n".join(notes))
    if problems:
        show.notice(
            "\n".join(["Nothing is saved until these are fixed:", *map(str, problems)]), "problem"
        )
