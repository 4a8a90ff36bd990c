"""Exporting a season, and importing one."""

from functools import partial

import streamlit as st

from gamemaker.common.text import file_name
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services.exports import exported
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.server import runtime

_EXPORTS = {
    ".json": "The whole season (.json)",
    ".xlsx": "A workbook (.xlsx)",
    ".csv": "Each day's rows (.csv)",
}


def exports(season: HostSeason | None, shown: HostSnapshot | None) -> None:
    mine = session.current()
    if season and shown:
        show.section("Export", f"{shown.name}. These hold private details, so do not post them.")
        with st.container(horizontal=True):
            for kind, label in _EXPORTS.items():
                content, name = (
                    partial(exported, season.journal, season, kind),
                    file_name(shown.name) + kind,
                )
                st.download_button(label, content, name, disabled=shown.drawing)

    def bring_in() -> None:
        content, name = typed.given("file").getvalue(), typed["name"].strip() or None
        mine.choose(session.games().import_season(content, name))

    show.section("Import", "A .json export comes back as a new season, exactly as it was.")
    with form("import", "A season to import") as typed:
        typed.file("file", "The export", runtime.current().largest_export)
        typed.text("name", "Another name for it (optional)", width=420)
        typed.save("Import the season", bring_in, "The season is imported.", then=Place("today"))
