"""Importing replies and sponsor tallies: preview, choose columns, confirm names, then record."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.views.panel.reading import REPLY_FIELDS, TALLY_FIELDS, Imported
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.panel.sections.shared import sources

_Line = TypeVar("_Line")

_REPLIES = "Cells copied from a form's sheet, or one line each:\nOpal: B, ate, drank\n@lucan: A"
_TALLY = "Opal 5\nLucan: +3\n@wren, 10, from Mags"
_MEANINGS = {"New gains, to add": False, "Running totals: add only the difference": True}
_WORDS = {True: "Yes", False: "No", None: ""}


def replies(season: gm.Season, shown: gm.Snapshot) -> None:
    if not (shown.orders_open or shown.drawing):
        show.text("Replies are taken from the start of a day until its lock.", quiet=True)
        return
    with form(f"replies-{shown.day}", f"Day {shown.day}'s replies") as typed:
        typed.day = shown.day
        source = sources.file_or_text(typed, "Paste replies", _REPLIES)
        lines = _importer(
            typed, source, shown, season.import_replies, REPLY_FIELDS, "Record these replies"
        )
    if not lines:
        return
    was = {each.name: each.answer for each in shown.tributes() if each.answer}
    if changed := [
        r.tribute for r in lines if r.answer and r.answer != was.get(r.tribute, r.answer)
    ]:
        show.notice(f"This changes the answer of {listed(f'{n} (was {was[n]})' for n in changed)}.")
    headers = ["Row", "Tribute", "Answer", "Ate", "Drank", *["Cornucopia"] * (shown.day == 1)]
    rows = (
        [r.row, r.tribute, r.answer or "", *map(_WORDS.get, (r.ate, r.drank, r.cornucopia))]
        for r in lines
    )
    show.table(headers, (row[: len(headers)] for row in rows))


def tally(season: gm.Season, shown: gm.Snapshot) -> None:
    with form("tally", "A tally") as typed:
        source = sources.file_or_text(typed, "Paste a tally", _TALLY)
        lines = _importer(
            typed, source, shown, season.import_tally, TALLY_FIELDS, "Add these sponsors"
        )
    if lines:
        rows = ([each.row, each.tribute, f"+{each.count:,}", each.source] for each in lines)
        show.table(["Row", "Tribute", "Sponsors", "From"], rows)


def _importer(
    typed: Form,
    source: tuple[bytes, str | None] | None,
    shown: gm.Snapshot,
    importing: Callable[..., Imported[_Line]],
    fields: Mapping[str, str],
    button: str,
) -> list[_Line]:
    """Take the host from a source to its button. Return what the button would record."""
    if source is None:
        return []
    # A preview is made on the live season, which already knows how the draw ends.
    if shown.drawing:
        show.notice(STILL_DRAWING)
        action(button, primary=True, disabled=True)
        return []
    run = partial(importing, source[0], encoding=source[1])
    with st.container():
        try:
            found = run(preview=True)
            doubtful = bool(found.problems)
            if columns := sources.column_choices(
                typed, fields, found.headers, found.columns, doubtful=doubtful
            ):
                found = (run := partial(run, columns=columns))(preview=True)
            if confirm := sources.confirmations(typed, found.near_matches):
                found = (run := partial(run, confirm=confirm))(preview=True)
            if unsure := found.could_be_totals:
                label = "Some of these tributes have gained sponsors before. The numbers are"
                meaning = typed.ask(
                    st.radio, ("totals", *source), label, None, options=list(_MEANINGS)
                )
                found = (
                    (run := partial(run, totals=_MEANINGS.get(meaning)))(preview=True)
                    if meaning
                    else found
                )
                unsure = not meaning
        except gm.GamemakerError as error:
            show.notice(str(error), "problem")
            return []
        sources.findings(found.problems, found.notes)
        sources.left_out(found.unmatched)
        if not (found.recorded or found.problems):
            show.text("There is nothing new to record.", quiet=True)
    done, ready = (
        f"{counted(len(found.recorded), 'line')} recorded.",
        found.recorded and not (found.problems or unsure),
    )
    if waiting := bool(found.near_matches):
        done += " The rest wait until you say who they are, or discard them."
    record = typed.as_previewed(run)
    typed.save(button, record, done, keep=waiting, primary=True, disabled=not ready)
    return found.recorded
