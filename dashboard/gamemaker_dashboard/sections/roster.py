"""Filling and editing the roster."""

import zlib
from dataclasses import asdict
from typing import Any

import pandas as pd
import streamlit as st

import gamemaker as gm
from gamemaker import text
from gamemaker.files.roster import FIELDS, preview_roster
from gamemaker_dashboard import desk, show
from gamemaker_dashboard.sections import sources

_EXAMPLE = (
    "One name a line, or cells copied from a spreadsheet:\n"
    "District 1: Opal Verrin\nDistrict 1: Lucan Thorne"
)
_ROW_HEIGHT = 35
_MOST_ROWS_SHOWN = 24


def add_tributes(season: gm.Season, shown: gm.Snapshot) -> None:
    source = sources.file_or_text("add-tributes", "Type or paste tributes", _EXAMPLE)
    if source is None:
        return
    try:
        preview = preview_roster(source)
        columns = sources.column_choices(
            f"roster-{zlib.crc32(source)}",
            FIELDS,
            preview.headers,
            preview.columns,
            doubtful=bool(preview.problems),
        )
        preview = preview_roster(source, columns) if columns else preview
    except gm.InputError as error:
        show.notice(str(error), "problem")
        return
    known = {text.name_key(tribute.name) for tribute in shown.tributes()}
    new = [asdict(row) for row in preview.rows if text.name_key(row.name) not in known]
    notes = list(preview.notes)
    if repeats := len(preview.rows) - len(new):
        notes.append(f"Already on the roster, and left as they are: {repeats}.")
    sources.findings(preview.problems, notes)
    label = f"Add {text.counted(len(new), 'tribute')}"
    if st.button(label, type="primary", disabled=bool(preview.problems) or not new):
        with desk.saving("The roster is saved.", clears="add-tributes"):
            season.add_tributes(new)
    if used := [field for field in FIELDS if any(row[field] for row in new)]:
        show.table([FIELDS[f] for f in used], [[row[f] or "" for f in used] for row in new])


def roster_editor(season: gm.Season, shown: gm.Snapshot) -> None:
    tributes, handles = shown.tributes(), season.handles
    rows = [
        {
            "name": each.name,
            "district": each.district,
            "training_score": each.training_score,
            "sponsors": each.starting_sponsors,
            "alliance": each.alliance,
            "handle": handles.get(each.name, ""),
            "pronouns": each.pronouns,
        }
        for each in tributes
    ]
    ids = [each.id for each in tributes]
    # Pending edits follow a row's position, so another set of rows needs another editor.
    key = f"{desk.fresh('roster')}-{hash(tuple(ids))}"
    number = st.column_config.NumberColumn
    problem = st.empty()
    st.data_editor(
        pd.DataFrame(rows).astype({"training_score": "Int64"}),
        key=key,
        num_rows="fixed",
        hide_index=True,
        placeholder="",
        height=_ROW_HEIGHT * (min(len(rows), _MOST_ROWS_SHOWN) + 1) + 3,
        disabled=["training_score", "sponsors"] if shown.day else [],
        column_config={
            **FIELDS,
            "training_score": number(
                "Training score",
                min_value=text.LOWEST_SCORE,
                max_value=text.HIGHEST_SCORE,
                step=1,
            ),
            "sponsors": number("Starting sponsors", min_value=0, step=1),
        },
    )
    with problem.container():
        _save_cells(season, ids, rows, key)


def _save_cells(season: gm.Season, ids: list[int], rows: list[dict[str, Any]], key: str) -> None:
    """Save each edit once. The editor keeps its key, and so its cursor, while the host types on."""
    saved = st.session_state.setdefault(f"{key}-saved", {})
    unsaved = {
        (row, field): value
        for row, cells in st.session_state[key]["edited_rows"].items()
        for field, value in cells.items()
        if (row, field) not in saved or saved[row, field] != value
    }
    if not unsaved:
        return
    with desk.saving("Saved."):
        for (row, field), value in unsaved.items():
            names = {tribute.id: tribute.name for tribute in season.tributes()}
            season.edit_tribute(names.get(ids[row], rows[row]["name"]), **{field: value})
            saved[row, field] = value


def fill_scores(season: gm.Season, shown: gm.Snapshot) -> None:
    unscored = [each.name for each in shown.tributes() if each.training_score is None]
    if not unscored:
        return
    with st.form(desk.fresh("fill-scores")):
        show.text(
            f"{text.counted(len(unscored), 'tribute')} without a training score. "
            "Type the scores into the table, or give them all the same one."
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            score = st.number_input("Score", text.LOWEST_SCORE, text.HIGHEST_SCORE, 7, width=140)
            pressed = st.form_submit_button("Give this score")
        if pressed:
            with desk.saving("Scores saved.", clears="roster"), season.together():
                for name in unscored:
                    season.edit_tribute(name, training_score=score)


def remove_tributes(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.form(desk.fresh("remove"), border=False):
        leaving = st.multiselect("Tributes to remove", [each.name for each in shown.tributes()])
        if st.form_submit_button("Remove from the roster") and leaving:
            with desk.saving("Removed.", clears="remove"), season.together():
                for name in leaving:
                    season.remove_tribute(name)
