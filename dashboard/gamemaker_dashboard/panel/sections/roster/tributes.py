"""Filling and editing the roster."""

import zlib
from dataclasses import asdict
from typing import Any

import pandas as pd
import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.steps import without_a_score
from gamemaker.common import text
from gamemaker.common.limits import HIGHEST_SCORE, LOWEST_SCORE
from gamemaker.files.roster import FIELDS, preview_roster
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.panel.sections.shared import progress, sources

_EXAMPLE = (
    "One name a line, or cells copied from a spreadsheet:\n"
    "District 1: Opal Verrin\nDistrict 1: Lucan Thorne"
)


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
    problem = st.empty()
    frame = pd.DataFrame(rows).astype({"training_score": "Float64", "sponsors": "Float64"})
    if shown.day:
        frame["left"] = [f"Day {each.left.day}" if each.left else "" for each in tributes]
    show.editor(
        frame,
        key,
        disabled=["training_score", "sponsors", "left"] if shown.day else [],
        column_config={
            **FIELDS,
            "name": st.column_config.TextColumn("Name", width="medium"),
            "sponsors": "Starting sponsors",
            "left": "Out since",
        },
    )
    if shown.day:
        show.text("Scores and starting sponsors are now corrected in History.", quiet=True)
    with problem.container():
        _save_cells(season, ids, rows, key)


def _save_cells(season: gm.Season, ids: list[int], rows: list[dict[str, Any]], key: str) -> None:
    """Save each edit once. The editor keeps its key, and so its cursor, while the host types on."""
    visit = desk.desk().visit
    saved, seen = visit.setdefault(f"{key}-saved", {}), visit.get(key, rows)
    visit[key] = rows
    unsaved = {
        (row, field): value
        for row, cells in st.session_state[key]["edited_rows"].items()
        for field, value in cells.items()
        if (row, field) not in saved or saved[row, field] != value
    }
    if not unsaved and seen == rows:
        if refused := visit.get("refused"):
            show.notice("\n".join(refused), "problem")
        return
    visit["refused"] = []
    for (row, field), value in unsaved.items():
        name, now = rows[row]["name"], rows[row][field]
        try:
            if now != seen[row][field]:
                raise gm.RuleError(f"Someone else has just set it to “{now}” for {name}.")
            names = {tribute.id: tribute.name for tribute in season.tributes()}
            season.edit_tribute(names.get(ids[row], name), **{field: value})
            saved[row, field] = value
        except gm.GamemakerError as error:
            why = STILL_DRAWING if season.revealed().drawing else error
            visit["refused"].append(f"“{value or ''}” was not saved. {why}")
    del visit[key]
    # A new editor drops what was typed over the cells, and so shows what is really saved.
    start_again = visit["refused"] or seen != rows
    with desk.saving("Saved." * (not start_again), clears="roster" if start_again else ""):
        pass


def fill_scores(season: gm.Season, shown: gm.Snapshot) -> None:
    unscored = without_a_score(shown._state)
    if not unscored:
        return
    with st.form(desk.fresh("fill-scores")):
        show.text(
            f"{text.counted(len(unscored), 'tribute')} without a training score. "
            "Play Training Days, type the scores into the table, or give them all the same one."
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            score = st.number_input("Score", LOWEST_SCORE, HIGHEST_SCORE, 7, width=140)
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


def tributes(season: gm.Season, shown: gm.Snapshot) -> None:
    count = len(shown.tributes())
    if not count:
        show.text("Who is in these Games? You see a preview before anything is saved.")
        add_tributes(season, shown)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        show.text(f"{text.counted(count, 'tribute')}. Click a cell and type to change it.")
        if count > 1 and without_a_score(shown._state):
            navigation.button("training", "Earn the scores in Training Days")
        elif shown.day == 0:
            progress.start_day_button(season, shown)
    with st.container():
        fill_scores(season, shown)
    roster_editor(season, shown)
    if shown.day == 0:
        with st.expander("Add more tributes"):
            add_tributes(season, shown)
        with st.expander("Remove tributes"):
            remove_tributes(season, shown)
