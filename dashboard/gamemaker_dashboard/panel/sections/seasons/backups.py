"""Keeping seasons safe: exports, imports and backups."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LARGEST_EXPORT
from gamemaker.common.text import file_name
from gamemaker.views.panel.games import open_backup, season_names
from gamemaker.views.panel.season import export_bytes
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.seasons.choosing import standing
from gamemaker_dashboard.panel.show import tag

_EXPORTS = {
    ".json": "The whole season (.json)",
    ".xlsx": "A workbook (.xlsx)",
    ".csv": "Each day's rows (.csv)",
}


def exports() -> None:
    if season := desk.chosen():
        show.section("Export", f"{season.name}. These hold private details, so do not post them.")
        name = file_name(season.name)
        drawing = season.revealed().drawing
        with st.container(horizontal=True):
            for kind, label in _EXPORTS.items():
                content = partial(export_bytes, season, kind)
                st.download_button(label, content, name + kind, disabled=drawing)
    show.section("Import", "A .json export comes back as a new season, exactly as it was.")
    with st.form(desk.fresh("import"), border=False):
        upload = st.file_uploader("The export", max_upload_size=LARGEST_EXPORT // 2**20)
        renamed = st.text_input("Another name for it (optional)", width=420)
        if st.form_submit_button("Import the season"):
            with desk.saving("The season is imported.", clears="import", then="today"):
                if upload is None:
                    raise gm.InputError("No file is chosen. Upload the export first.")
                desk.choose(desk.games().import_season(upload.getvalue(), renamed.strip() or None))


def backups() -> None:
    games = desk.games()
    if games.path is None:
        show.text("These games are only in memory, so they have no backups.", quiet=True)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            show.text("A backup is made at the end of each day, and before a restore or a delete.")
            show.text(f"Your games are in {games.path}, with the backups beside it.", quiet=True)
        if st.button("Back up now"):
            with desk.saving("Backed up."):
                games.backup()
    kept = {
        each.path: f"{each.at.astimezone():%a %d %b, %H:%M:%S} · {each.reason}"
        for each in games.backups
    }
    if not kept:
        return
    show.section("Restore a season", "Other seasons are not touched.")
    key = desk.fresh("restore")
    path = st.selectbox(
        "Backup", kept, None, kept.__getitem__, placeholder="Choose a backup", key=key
    )
    if path is None:
        return
    with open_backup(path) as older:
        ids = season_names(older)
        mine = desk.chosen()
        at = list(ids).index(mine.id) if mine and mine.id in ids else 0
        name = st.selectbox("Season", list(ids.values()), at, key=f"{key}-{path.name}")
        if name is None:
            return
        show.text("It goes back to: ", tag("b", standing(older.season(name).revealed())), ".")
    sure = st.checkbox(
        "I know that the stream will say so, and list any draws that this drops", key=f"{key}-sure"
    )
    if st.button("Restore it", type="primary", disabled=not sure):
        with desk.saving("The season is restored.", clears="restore", then="history"):
            desk.choose(games.restore(path, name, author=desk.desk().author))
