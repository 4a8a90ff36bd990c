"""Importing replies and sponsor tallies: preview, choose columns, confirm names, then record."""

import zlib
from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.files.imported import Imported
from gamemaker.files.replies import FIELDS as REPLY_FIELDS
from gamemaker.files.tally import FIELDS as TALLY_FIELDS
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.panel.sections.shared import sources

_Line = TypeVar("_Line")

_REPLIES = "Cells copied from a form's sheet, or one line each:\nOpal: B, ate, drank\n@lucan: A"
_TALLY = "Opal 5\nLucan: +3\n@wren, 10, from Mags"
_WORDS = {True: "Yes", False: "No", None: ""}


def replies(season: gm.Season, shown: gm.Snapshot) -> None:
    if not (shown.orders_open or shown.drawing):
        show.text("Replies are taken from the start of a day until its lock.", quiet=True)
        return
    source = sources.file_or_text("replies", "Paste replies", _REPLIES)
    button = "Record these replies"
    if lines := _importer("replies", source, shown, season.import_replies, REPLY_FIELDS, button):
        answers = {each.name: each.answer for each in shown.tributes() if each.answer}
        changed = [
            r.tribute for r in lines if r.answer and r.answer != answers.get(r.tribute, r.answer)
        ]
        if changed:
            was = listed(f"{name} (was {answers[name]})" for name in changed)
            show.notice(f"This changes the answer of {was}.")
        headers = ["Row", "Tribute", "Answer", "Ate", "Drank", *["Cornucopia"] * (shown.day == 1)]
        rows = (
            [r.row, r.tribute, r.answer or "", *map(_WORDS.get, (r.ate, r.drank, r.cornucopia))]
            for r in lines
        )
        show.table(headers, (row[: len(headers)] for row in rows))


def tally(season: gm.Season, shown: gm.Snapshot) -> None:
    source = sources.file_or_text("tally", "Paste a tally", _TALLY)
    button = "Add these sponsors"
    if lines := _importer("tally", source, shown, season.import_tally, TALLY_FIELDS, button):
        rows = ([each.row, each.tribute, f"+{each.count:,}", each.source] for each in lines)
        show.table(["Row", "Tribute", "Sponsors", "From"], rows)


def _importer(
    name: str,
    source: bytes | None,
    shown: gm.Snapshot,
    run: Callable[..., Imported[_Line]],
    fields: Mapping[str, str],
    button: str,
) -> list[_Line]:
    """Take the host from a source to its button. Return what the button would record."""
    if source is None:
        return []
    # A preview is made on the live season, which already knows how the draw ends.
    if shown.drawing:
        show.notice(STILL_DRAWING)
        st.button(button, type="primary", disabled=True)
        return []
    key = f"{desk.fresh(name)}-{zlib.crc32(source)}"
    try:
        found = run(source, preview=True)
        columns = sources.column_choices(
            key, fields, found.headers, found.columns, doubtful=bool(found.problems)
        )
        found = run(source, columns=columns, preview=True) if columns else found
        confirm = sources.confirmations(key, found.near_matches)
        found = run(source, columns=columns, confirm=confirm, preview=True) if confirm else found
    except gm.GamemakerError as error:
        show.notice(str(error), "problem")
        return []
    sources.findings(found.problems, found.notes)
    sources.left_out(found.unmatched)
    if not (found.recorded or found.problems):
        show.text("There is nothing new to record.", quiet=True)
    if st.button(button, type="primary", disabled=bool(found.problems) or not found.recorded):
        with desk.saving(f"{counted(len(found.recorded), 'line')} recorded.", clears=name):
            run(source, columns=columns, confirm=confirm)
    return found.recorded
