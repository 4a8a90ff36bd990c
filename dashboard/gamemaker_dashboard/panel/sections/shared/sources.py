"""Asking for a file or pasted text, for what its columns mean and for whom it names."""

from collections.abc import Mapping, Sequence

import streamlit as st

from gamemaker.files.imported import NearMatch, Unmatched
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show

_NOT_THERE = -1


def file_or_text(name: str, label: str, example: str) -> bytes | None:
    """Return an upload, or else what was pasted. `saving(clears=name)` empties both."""
    left, right = st.columns([3, 2])
    pasted = left.text_area(label, placeholder=example, height=140, key=f"{desk.fresh(name)}-text")
    upload = right.file_uploader("Or upload a file", key=f"{desk.fresh(name)}-file")
    # Leaving the box is what sends its text, and a button gives a reason to.
    st.button("Preview", key=f"{desk.fresh(name)}-preview")
    if upload:
        if pasted.strip():
            show.text("The file is read, and not the text. Remove it to use the text.", quiet=True)
        return upload.getvalue()
    return pasted.encode(errors="replace") if pasted.strip() else None


def column_choices(
    key: str,
    fields: Mapping[str, str],
    headers: Sequence[str],
    guessed: Mapping[str, int | None],
    *,
    doubtful: bool,
) -> dict[str, int | None] | None:
    """Let the host say which column holds what. Return None while the guess stands."""
    if not headers:
        return None
    if not st.toggle("Choose the columns myself", key=f"{key}-remap"):
        if doubtful:
            show.text("If a column was misread, switch this on.", quiet=True)
        return None
    chosen = {}
    with st.container(horizontal=True):
        for field, label in fields.items():
            guess = guessed.get(field)
            column = st.selectbox(
                label,
                range(_NOT_THERE, len(headers)),
                index=0 if guess is None else guess + 1,
                format_func=lambda n: "Not there" if n == _NOT_THERE else f"{n + 1}: {headers[n]}",
                key=f"{key}-{field}",
                width=200,
            )
            chosen[field] = None if column == _NOT_THERE else column
    return chosen


def findings(problems: Sequence[object], notes: Sequence[str]) -> None:
    if notes:
        show.notice("\n".join(notes))
    if problems:
        show.notice(
            "\n".join(["Nothing is saved until these are fixed:", *map(str, problems)]), "problem"
        )


def confirmations(key: str, near_matches: Sequence[NearMatch]) -> dict[str, str]:
    """Ask who is meant by each doubtful name. Nobody is chosen until the host chooses."""
    confirmed = {}
    for written, near in {each.written: each for each in near_matches}.items():
        show.text(str(near))
        if name := st.selectbox(
            f"Tribute on row {near.row}",
            near.candidates,
            index=None,
            placeholder="Leave it out",
            label_visibility="collapsed",
            key=f"{key}-is-{written}",
            width=320,
        ):
            confirmed[written] = name
    return confirmed


def left_out(unmatched: Sequence[Unmatched]) -> None:
    if unmatched:
        show.notice("\n".join(["Nothing is recorded for these:", *map(str, unmatched)]))
